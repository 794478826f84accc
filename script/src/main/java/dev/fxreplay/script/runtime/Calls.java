package dev.fxreplay.script.runtime;

import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.link.Selector;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What compiled code needs for calls that are more than an {@code invokestatic}. */
public final class Calls {
    private static final String TARGET = "the target of ->";

    private Calls() {}

    /** The context of {@code target->Function()}. */
    public static Context contextOf(long bits, @Nullable Object ref, Context caller) {
        if (!Pairs.isTrue(bits, ref)) {
            throw new ScriptError(TARGET + " is zero");
        } else if (bits < 0 && ref instanceof SimObject object) {
            return caller.on(object, null);
        } else if (!(bits < 0 && ref instanceof Id) && !Conversions.isNumericId(bits)) {
            throw Conversions.wrongType(Pairs.box(bits, ref), "object or id", TARGET);
        }
        Id id = Objects.requireNonNull(Conversions.toId(bits, ref, TARGET));
        if (caller.program().script(id) == null && caller.world().content().definition(id) == null) {
            throw new ScriptError(TARGET + " is " + id + ", which is not loaded");
        }
        return caller.on(null, id);
    }

    /** The context of {@code global->Function()}. */
    public static Context globalContext(Context caller) {
        return caller.on(null, null);
    }

    /** Sets an argument for {@link #arrow}. */
    public static void pass(long bits, @Nullable Object ref, int index, Context context) {
        context.passing.set(index, bits, ref);
    }

    /** Calls the target's function, and gives a result that may be a reference. */
    public static long arrow(
            long bits,
            @Nullable Object ref,
            Selector selector,
            int count,
            boolean failsafe,
            boolean callerDistinguishesNil,
            Context caller) {
        Context context = contextOf(bits, ref, caller);
        Id id = Objects.requireNonNull(context.definitionId());
        Script script = caller.program().script(id);
        Function function = script == null ? selector.global() : selector.select(script);
        if (function == null) {
            if (failsafe) {
                return Values.NIL;
            }
            throw new ScriptError(id + " has no function " + selector.name());
        }
        boolean zeroToNil = !callerDistinguishesNil;
        long result = function.invoke(context, count, zeroToNil, zeroToNil && function.distinguishesNil(), false);
        return Pairs.asResult(result, context.result, caller);
    }

    /** The context's arguments from an index on, for a native function's {@code Object...}. */
    public static @Nullable Object[] rest(int first, Context context) {
        Context.Passing passing = context.passing;
        @Nullable Object[] rest = new Object[Math.max(0, passing.count - first)];
        for (int i = 0; i < rest.length; i++) {
            rest[i] = Values.share(Pairs.box(passing.bits[first + i], passing.refs[first + i]));
        }
        return rest;
    }

    /** Stops the match at a function that the engine has and the simulator lacks. */
    @SuppressWarnings("DoNotCallSuggester") // Generated code calls it.
    public static void unsupported(String name) {
        throw UnsupportedFunction.reached(name);
    }

    /** Stops the match at a function that could not be compiled. */
    @SuppressWarnings("DoNotCallSuggester") // Generated code calls it.
    public static void stop(String reason) {
        throw new MatchAborted(MatchAborted.Reason.UNSUPPORTED, reason);
    }
}
