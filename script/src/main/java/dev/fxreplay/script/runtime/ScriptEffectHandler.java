package dev.fxreplay.script.runtime;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.EffectHandler;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An effect's callbacks, as the functions {@code Fx<name><callback>} that a script can reach. */
public final class ScriptEffectHandler implements EffectHandler {
    private static final int PARAMETERS = 4;
    private static final int CUSTOM_ARGUMENTS = 7;

    private final Script script;
    private final String prefix;
    private final @Nullable Bound start;
    private final @Nullable Bound stop;
    private final @Nullable Bound timer;
    private final @Nullable Bound effect;
    private final @Nullable Bound add;
    private final @Nullable Bound damage;

    public ScriptEffectHandler(Script script, String effectName) {
        this.script = script;
        this.prefix = "Fx".concat(effectName);
        start = bind(script, prefix, "Start");
        stop = bind(script, prefix, "Stop");
        timer = bind(script, prefix, "Timer");
        effect = bind(script, prefix, "Effect");
        add = bind(script, prefix, "Add");
        damage = bind(script, prefix, "Damage");
    }

    /** Native functions named like callbacks only lead back to the simulator's own. */
    private static @Nullable Bound bind(Script script, String prefix, String callback) {
        return script.find(prefix.concat(callback)) instanceof ScriptFunction function ? new Bound(function) : null;
    }

    private @Nullable Bound bound(Callback callback) {
        return switch (callback) {
            case START -> start;
            case STOP -> stop;
            case TIMER -> timer;
            case EFFECT -> effect;
            case ADD -> add;
            case DAMAGE -> damage;
        };
    }

    @Override
    public boolean handles(Callback callback) {
        return bound(callback) != null;
    }

    @Override
    public int site(Callback callback) {
        return Objects.requireNonNull(bound(callback)).function.site();
    }

    @Override
    public int start(Effect subject, int reason, Args parameters) {
        Bound callback = Objects.requireNonNull(start);
        if (parameters.size() == 0) {
            return callback.run(subject, Pairs.ofInt(reason), Values.NIL, 0);
        }
        Context context = callback.begin(subject, 0);
        context.passing.bits[2] = Pairs.ofInt(reason);
        return asInt(callback.finish(context, 3, parameters, PARAMETERS));
    }

    @Override
    public int stop(Effect subject, int reason) {
        long reasonBits = reason == StopReason.REMOVED.code() ? Values.NIL : Pairs.ofInt(reason);
        long temporary = reason == StopReason.SUSPENDED.code() ? Values.TRUE : Values.NIL;
        return Objects.requireNonNull(stop).run(subject, reasonBits, temporary, Values.NIL);
    }

    @Override
    public int timer(Effect subject, int age) {
        return Objects.requireNonNull(timer).run(subject, Pairs.ofInt(age), 0, 0);
    }

    @Override
    public int damage(Effect subject, int amount, int cause, int player) {
        return Objects.requireNonNull(damage)
                .run(subject, Pairs.ofInt(amount), Pairs.ofInt(cause), Pairs.ofInt(player));
    }

    @Override
    public int effect(Effect subject, String newName, int newNumber, Args parameters) {
        Bound callback = Objects.requireNonNull(effect);
        Context context = callback.begin(subject, 1);
        context.passing.set(0, Pairs.REF, callback.fresh(newName));
        context.passing.bits[3] = newNumber == 0 ? Values.NIL : Pairs.ofInt(newNumber);
        return asInt(callback.finish(context, 4, parameters, PARAMETERS));
    }

    @Override
    public int add(Effect subject, String newName, int newInterval, Args parameters) {
        Bound callback = Objects.requireNonNull(add);
        Context context = callback.begin(subject, 0);
        context.passing.set(2, Pairs.REF, callback.fresh(newName));
        context.passing.bits[3] = Pairs.ofInt(newInterval);
        return asInt(callback.finish(context, 4, parameters, PARAMETERS));
    }

    @Override
    public @Nullable Custom custom(String name) {
        return bind(script, prefix, name);
    }

    private static int asInt(long bits) {
        return bits < 0 ? 0 : (int) bits;
    }

    /** One callback function. */
    private static final class Bound implements Custom {
        private final ScriptFunction function;
        private final Program program;
        private final @Nullable Id owner;
        /** The function's, one load nearer. Threads may race to set it. */
        private @Nullable Code code;

        Bound(ScriptFunction function) {
            this.function = function;
            this.program = function.owner().program();
            this.owner = function.owner().id();
        }

        private Context contextOf(Effect subject) {
            return Context.root(program, subject.world()).on(subject.commandTarget(), owner);
        }

        /** Runs the function on the target, the effect's number and three primitives. */
        int run(Effect subject, long third, long fourth, long fifth) {
            Context context = contextOf(subject);
            long number = Pairs.ofInt(subject.number());
            Code known = code;
            if (known == null) {
                known = ((Function) function).code(context);
                code = known;
            }
            long result = known.callback(context, subject.targetOrNull(), number, third, fourth, fifth);
            return asInt(result != Code.NO_SHORTCUT ? result : runGenerally(subject, third, fourth, fifth));
        }

        private long runGenerally(Effect subject, long third, long fourth, long fifth) {
            Context context = begin(subject, 0);
            context.passing.bits[2] = third;
            context.passing.bits[3] = fourth;
            context.passing.bits[4] = fifth;
            return finish(context, 5, Args.NONE, 0);
        }

        /** Passes the target at {@code index}, and the effect's number after it. */
        Context begin(Effect subject, int index) {
            Context context = contextOf(subject);
            SimObject target = subject.targetOrNull();
            context.passing.set(index, Pairs.bitsOfFresh(target), target);
            context.passing.bits[index + 1] = Pairs.ofInt(subject.number());
            return context;
        }

        /** Passes at most {@code limit} further arguments from {@code index} on, and runs the function. */
        long finish(Context context, int index, Args further, int limit) {
            return finish(context, index, further, limit, Function.Leniency.TYPES_AND_NIL);
        }

        private long finish(Context context, int index, Args further, int limit, Function.Leniency leniency) {
            int count = Math.min(further.size(), limit);
            for (int i = 0; i < count; i++) {
                context.passing.setValue(index + i, further.get(i));
            }
            return ((Function) function).invokeFromOutside(context, index + count, leniency);
        }

        /** The engine passes a new string, which {@code ==} below {@code #strict 2} tells from any literal. */
        String fresh(String name) {
            return function.strictLevel() < 2 ? Equality.distinct(name) : name;
        }

        @Override
        public @Nullable Object call(Effect subject, Args args) {
            Context context = begin(subject, 0);
            Function.Leniency leniency =
                    context.strictLevel() < 3 ? Function.Leniency.TYPES_AND_NIL : Function.Leniency.TYPES;
            long bits = finish(context, 2, args, CUSTOM_ARGUMENTS, leniency);
            return Pairs.box(bits, context.result);
        }
    }
}
