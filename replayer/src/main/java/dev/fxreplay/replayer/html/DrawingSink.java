package dev.fxreplay.replayer.html;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.EffectHandler;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads a match's events into a {@link Drawing}. Writes tell exactly when effects start and end; for a trace that has
 * none, calls and callbacks tell nearly as much.
 */
final class DrawingSink implements EventSink {
    private static final int LONGEST_TEXT = 400;
    private static final long ADD_EFFECT = Symbol.of(BuiltIn.ADD_EFFECT.command()).key();
    private static final long REMOVE_EFFECT = Symbol.of(BuiltIn.REMOVE_EFFECT.command()).key();
    private static final long REMOVE_OBJECT = Symbol.of(BuiltIn.REMOVE_OBJECT.command()).key();
    private static final long DO_ENERGY = Symbol.of(BuiltIn.DO_ENERGY.command()).key();
    private static final long DO_DAMAGE = Symbol.of(BuiltIn.DO_DAMAGE.command()).key();
    private static final long START = Callback.START.symbol().key();
    private static final long STOP = Callback.STOP.symbol().key();
    private static final long TIMER = Callback.TIMER.symbol().key();
    private static final long ADD = Callback.ADD.symbol().key();

    private final Drawing drawing;
    private final boolean hasWrites;
    private final List<Open> stack = new ArrayList<>();
    private int depth;
    private boolean failing;

    /** An event that has not returned yet; reused, since a match has millions. */
    private static final class Open {
        long name;
        int object;
        int effect;
        String text = "";
        int first;
        int second;
        /** For a command: whether it started or stopped an effect, as far as events show. */
        boolean acted;
    }

    DrawingSink(Drawing drawing, boolean hasWrites) {
        this.drawing = drawing;
        this.hasWrites = hasWrites;
    }

    /** Draws the state that a recording starts in. */
    void start(Snapshot snapshot) {
        for (Snapshot.EntityState entity : snapshot.entities()) {
            for (Snapshot.FieldValue entry : entity.fields()) {
                write(entry.field(), entity.object(), entity.effect(), Values.bits(entry.value()), entry.value(), 0);
            }
        }
    }

    @Override
    public void begin(EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        failing = false;
        if (depth == stack.size()) {
            stack.add(new Open());
        }
        Open open = stack.get(depth++);
        // An input's first argument is its target.
        int at = kind == EventKind.INPUT ? 1 : 0;
        open.name = name.key();
        open.object = object;
        open.effect = effect;
        open.text = at < args.size() && Values.hasRef(args.bits(at)) && args.ref(at) instanceof String text ? text : "";
        open.first = at < args.size() ? (int) args.bits(at) : 0;
        open.second = at + 1 < args.size() ? (int) args.bits(at + 1) : 0;
        open.acted = false;
        if (kind == EventKind.INPUT) {
            StringJoiner text = new StringJoiner(", ", name + "(", ")");
            args.detach().stream().skip(1).forEach(arg -> text.add(Values.show(arg)));
            drawing.mark(Mark.INPUT, object).text(shorten(text.toString()));
        } else if (effectName != null) {
            callback(open, effectName.name());
        }
    }

    private void callback(Open open, String effectName) {
        boolean finalStop = open.name == STOP && open.first != StopReason.SUSPENDED.code();
        if (!hasWrites) {
            int priority = Math.abs(drawing.priority(open.object, open.effect));
            Open caller = depth > 1 ? stack.get(depth - 2) : open;
            if (open.name == START && open.first == 0) {
                caller.acted = true;
                startAnew(open.object, open.effect, effectName, caller.name == ADD_EFFECT ? caller.second : 1);
            } else if (open.name == START || open.name == STOP) {
                caller.acted |= finalStop;
                open.second = priority;
                drawing.priority(open.object, open.effect, finalStop ? 0 : open.name == STOP ? -priority : priority);
            } else if (open.name == ADD) {
                caller.first = EffectHandler.MERGE;
            }
        }
        if (finalStop && open.first != StopReason.REMOVED.code()) {
            drawing.mark(Mark.STOP_REASON, open.object).number(open.effect).number(open.first);
        }
    }

    private void startAnew(int object, int effect, String name, int priority) {
        drawing.drop(object, effect);
        drawing.name(object, effect, name);
        drawing.priority(object, effect, priority);
    }

    @Override
    public void end(long resultBits, @Nullable Object resultRef) {
        Open open = stack.get(--depth);
        int result = (int) resultBits;
        if (!hasWrites) {
            infer(open, result);
        }
        if (open.name == DO_ENERGY || open.name == DO_DAMAGE) {
            int cause = open.second == 0 && open.name == DO_ENERGY ? DamageCause.ENERGY_SCRIPT.code() : open.second;
            int through = resultBits == Values.NIL ? open.first : result;
            drawing.mark(Mark.HARM, open.object).number(cause).number(open.first).number(through - open.first);
        } else if (open.name == ADD_EFFECT && !open.acted) {
            drawing.mark(Mark.NOT_ADDED, open.object).text(open.text).number(result);
        }
    }

    private void infer(Open open, int result) {
        boolean denied = result == EffectHandler.DENY;
        if (open.name == ADD_EFFECT && !open.acted && result > 0 && open.first != EffectHandler.MERGE) {
            open.acted = true;
            startAnew(open.object, result, open.text, open.second);
        } else if (open.name == REMOVE_EFFECT && !open.acted && result != 0) {
            List<Integer> named = drawing.effectsNamed(open.object, open.text);
            boolean byName = open.second >= 0 && open.second < named.size();
            drawing.priority(open.object, open.text.isEmpty() ? open.second : byName ? named.get(open.second) : 0, 0);
        } else if (open.name == REMOVE_OBJECT) {
            drawing.delete(open.object);
        } else if (denied && open.name == STOP && open.first != StopReason.SUSPENDED.code()) {
            drawing.priority(open.object, open.effect, open.second);
        } else if (denied && (open.name == TIMER || open.name == ADD || (open.name == START && open.first == 0))) {
            drawing.priority(open.object, open.effect, 0);
        }
    }

    @Override
    public void fail(String message, int site) {
        Open open = stack.get(--depth);
        // One error aborts several events in a row.
        if (!failing) {
            drawing.mark(Mark.ERROR, open.object).text(shorten(message));
        }
        failing = true;
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        long key = field.key();
        if (key == CoreFields.PRIORITY.field().key()) {
            if (depth > 0 && bits != Values.intBits(0) && stack.get(depth - 1).effect == effect) {
                stack.get(depth - 1).acted = true;
            }
            drawing.priority(object, effect, (int) bits);
        } else if (key == CoreFields.EFFECT_NAME.key() && bits == Values.NIL) {
            drawing.drop(object, effect);
        } else if (key == CoreFields.EFFECT_NAME.key()) {
            if (depth > 0 && stack.get(depth - 1).name == ADD_EFFECT) {
                stack.get(depth - 1).effect = effect;
            }
            drawing.name(object, effect, String.valueOf(ref));
        } else if (effect != 0) {
            return;
        } else if (key == CoreFields.ENERGY.field().key()) {
            drawing.energy(object, (int) bits);
        } else if (key == CoreFields.ALIVE.field().key()) {
            drawing.alive(object, bits == Values.TRUE);
        } else if (key == CoreFields.OBJECT_ID.key() && bits == Values.NIL) {
            drawing.delete(object);
        } else if (key == CoreFields.OBJECT_ID.key()) {
            String label = drawing.label(object);
            drawing.label(object, label.substring(0, label.lastIndexOf('#')).replaceFirst("\\S+ $", "") + ref + " #" + object);
        } else if (key == CoreFields.OBJECT_NAME.key()) {
            drawing.label(object, ref + " " + drawing.label(object));
        }
    }

    @Override
    public void cue(Symbol name, int object, Tuple args, int site) {
        if (name.key() == World.LOG.key() && args.size() > 0) {
            drawing.mark(Mark.LOG, object).text(shorten(String.valueOf(args.ref(0))));
        }
    }

    @Override
    public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        failing = false;
        drawing.endFrame();
    }

    private static String shorten(String text) {
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "…";
    }
}
