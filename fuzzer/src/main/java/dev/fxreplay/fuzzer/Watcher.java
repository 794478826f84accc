package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.EffectHandler;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.Output;
import dev.fxreplay.sim.Probes;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Digests;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Follows a match's events: works out on whose behalf each happens, and tells those who keep watch. */
final class Watcher implements EventSink, Output {
    /** Hears what the watcher has worked out. */
    interface Witness {
        void opened(Scope scope);

        void closed(Scope scope, int result);

        void wrote(Scope scope, Field field, int object, int effect, long bits, int site);
    }

    private static final long EFFECT_NAME = CoreFields.EFFECT_NAME.key();
    private static final long PRIORITY = CoreFields.PRIORITY.field().key();
    private static final long OBJECT_ID = CoreFields.OBJECT_ID.key();
    private static final long KILL = Values.bits(BuiltIn.KILL.command());
    private static final long ADD_EFFECT = Values.bits(BuiltIn.ADD_EFFECT.command());
    private static final long CHECK_EFFECT = Values.bits(BuiltIn.CHECK_EFFECT.command());
    private static final Callback[] CALLBACKS = Callback.values();

    private final Run run;
    private final PairingWatch pairing;
    private final RangeWatch range;
    private final DenialWatch denial;
    private final ErrorWatch errors;

    /** The open events; the first stands for the outside. */
    private final Scope[] scopes = new Scope[Limits.EVENT_DEPTH + 1];

    private int depth;
    private String newcomer = "";

    Watcher(Run run) {
        this.run = run;
        pairing = new PairingWatch(run);
        range = new RangeWatch(run);
        denial = new DenialWatch(run);
        errors = new ErrorWatch(run);
        Arrays.setAll(scopes, index -> new Scope());
    }

    void reset() {
        depth = 0;
        scopes[0].handOver(null);
        pairing.reset();
        range.reset();
        denial.reset();
        errors.reset();
    }

    /** Says on whose behalf the next inputs and unowned callbacks run. */
    void actFor(@Nullable Spell spell) {
        scopes[0].handOver(spell);
    }

    /** Judges the state between two steps or frames, when no call is open. */
    void checkpoint() {
        denial.checkpoint();
        pairing.checkpoint();
        range.checkpoint();
    }

    DenialWatch denial() {
        return denial;
    }

    @Override
    public void input(Input input) {
        run.lastInput = input;
    }

    @Override
    public void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        Scope outer = scopes[depth];
        Scope scope = scopes[++depth];
        scope.inherit(outer);
        scope.name = name;
        scope.object = object;
        scope.site = site;
        run.events++;
        if (effectName != null) {
            enterEffect(scope, outer, effectAt(object, effect, null, 0), args);
        } else if (kind == EventKind.CALLBACK) {
            Spell owner = run.census.owner(object);
            scope.timed |= depth == 1;
            if (owner != null && owner != scope.spell) {
                scope.handOver(owner);
            }
        } else if (name.key() == KILL) {
            scope.isKill = true;
            range.killing(scope);
            // What a dying object does to itself is not the killer's doing.
            scope.handOver(null);
        } else if (name.key() == ADD_EFFECT || name.key() == CHECK_EFFECT) {
            // An input's arguments start with its target.
            int index = kind == EventKind.INPUT ? 2 : 1;
            scope.priority = index < args.size() ? (int) args.bits(index) : 0;
        }
        if (run.witness != null) {
            run.witness.opened(scope);
        }
    }

    private void enterEffect(Scope scope, Scope outer, LiveEffect effect, Tuple args) {
        Callback callback = callbackNamed(scope.name);
        if (effect.plumbing) {
            scope.handOver(effect.spell);
            return;
        }
        scope.spell = effect.spell;
        scope.effect = effect;
        if (callback == null) {
            return;
        }
        scope.callback = callback;
        scope.isCallback = true;
        scope.timed = callback == Callback.TIMER;
        scope.reason = 0;
        switch (callback) {
            case START, STOP -> {
                scope.reason = (int) args.bits(0);
                pairing.called(scope, effect);
            }
            case EFFECT -> {
                scope.asked = true;
                newcomer = String.valueOf(args.ref(0));
            }
            case ADD -> run.landed(outer.spell, effect.slot);
            case DAMAGE -> scope.reason = 4 * (int) args.bits(1) + Integer.signum((int) args.bits(0));
            case TIMER -> {}
        }
        if (effect.spell != null) {
            errors.entered(scope);
            if (run.probing) {
                run.census.use(effect.spell).probed = true;
            }
        }
    }

    private static @Nullable Callback callbackNamed(Symbol name) {
        for (Callback callback : CALLBACKS) {
            if (callback.symbol().key() == name.key()) {
                return callback;
            }
        }
        return null;
    }

    @Override
    public void end(long resultBits, @Nullable Object resultRef) {
        Scope scope = scopes[depth--];
        LiveEffect effect = scope.effect;
        int result = (int) resultBits;
        if (scope.isCallback && effect != null) {
            if (scope.callback != Callback.TIMER || result == EffectHandler.DENY) {
                answered(scope, scopes[depth], effect, result);
            }
        } else if (scope.isKill) {
            range.killed(scope);
        }
        if (run.witness != null) {
            run.witness.closed(scope, result);
        }
    }

    private void answered(Scope scope, Scope outer, LiveEffect effect, int result) {
        boolean objects = result <= EffectHandler.DENY && result >= EffectHandler.MERGE_SUSPENDING;
        if (scope.callback == Callback.EFFECT && objects) {
            run.interplayFrame = run.frame();
            if (effect.name().equals(Probes.VETO)) {
                denial.vetoed(outer, effect, newcomer, outer.name.key() == CHECK_EFFECT);
            } else if (run.probing && result == EffectHandler.DENY) {
                run.probeVetoed = true;
            }
        } else if (scope.isFirstStart() && result == EffectHandler.DENY) {
            run.interplayFrame = run.frame();
            effect.owesStop = false;
        }
        Coverage.News news = run.news;
        if (news != null) {
            long situation = Digests.chain(effect.name().hashCode(), scope.name.key() + scope.reason);
            long cause = outer.name.key() + (outer.spell == null ? 0 : outer.spell.index + 1);
            news.situation(Digests.chain(situation, cause + (objects ? (long) result << 32 : 0)));
        }
    }

    @Override
    public void fail(String message, int site) {
        errors.failing(scopes, depth);
        Scope scope = scopes[depth--];
        if (scope.isCallback && scope.isFirstStart() && scope.effect != null) {
            scope.effect.owesStop = false;
        }
        if (run.witness != null) {
            run.witness.closed(scope, 0);
        }
    }

    @Override
    public void error(ScriptError error) {
        errors.raised(error);
    }

    void aborted(MatchAborted abort) {
        errors.aborted(abort);
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        Scope scope = scopes[depth];
        long key = field.key();
        if (scope.asked && scope.spell != null) {
            denial.wroteWhenAsked(scope.spell);
        }
        if (effect == 0) {
            writeHost(scope, field, object, bits, site);
        } else if (key == PRIORITY) {
            changePriority(scope, effectAt(object, effect, null, 0), (int) bits, site);
        } else if (key == EFFECT_NAME && bits != Values.NIL) {
            effectAt(object, effect, scope.spell, site);
            run.reshaped();
        } else if (key == EFFECT_NAME) {
            drop(object, effect);
        }
        if (run.witness != null) {
            run.witness.wrote(scope, field, object, effect, bits, site);
        }
    }

    @Override
    public void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
        write(field, object, effect, bits, ref, site);
    }

    private void writeHost(Scope scope, Field field, int object, long bits, int site) {
        Slot slot = run.slotOf(object);
        if (slot != null) {
            run.ledger.write(slot, field, run.pristine(slot), scope, run.frame(), site);
            range.wrote(scope, slot, field, bits, site);
            run.dirty = true;
        } else if (field.key() == OBJECT_ID) {
            if (bits != Values.NIL && run.world().object(object) == null) {
                run.census.setOwner(object, scope.spell, site);
            }
            run.reshaped();
        }
    }

    private void changePriority(Scope scope, LiveEffect effect, int priority, int site) {
        int before = effect.priority;
        effect.priority = priority;
        pairing.changed(scope, effect, before, site);
        run.dirty = true;
        if (before != 0 && priority != 0) {
            return;
        }
        run.reshaped();
        if (effect.spell == null) {
            return;
        } else if (priority == 0) {
            run.census.running.remove(effect);
            if (scope.spell != null && (scope.asked || scope.spell != effect.spell)) {
                run.interplayFrame = run.frame();
                run.census.use(scope.spell).removedAnother = true;
            }
            return;
        }
        run.census.running.add(effect);
        if (effect.rank == 0 && !effect.plumbing) {
            run.census.use(effect.spell).effects.add(effect);
            run.landed(effect.spell, effect.slot);
        }
        effect.rank = Math.abs(priority);
    }

    private void drop(int object, int number) {
        LiveEffect effect = run.census.effect(object, number);
        run.census.put(object, number, null);
        if (effect != null && effect.priority != 0) {
            pairing.dropped(effect);
            effect.priority = 0;
            run.census.running.remove(effect);
            run.reshaped();
        }
    }

    /** The effect's record; a new one stems from that spell. Those that the stage began with stem from none. */
    private LiveEffect effectAt(int object, int number, @Nullable Spell spell, int site) {
        LiveEffect known = run.census.effect(object, number);
        if (known == null) {
            World world = run.world();
            Host host = object == 0 ? world.globals() : Objects.requireNonNull(world.object(object));
            Effect effect = Objects.requireNonNull(host.effects().byNumber(number));
            known = new LiveEffect(effect, LiveEffect.isProbe(effect.name()) ? null : spell, run.slotOf(object), site);
            run.census.put(object, number, known);
        }
        return known;
    }

    @Override
    public void branch(int number) {
        if (run.news != null) {
            run.news.branch(number);
        }
    }
}
