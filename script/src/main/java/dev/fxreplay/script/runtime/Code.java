package dev.fxreplay.script.runtime;

import dev.fxreplay.sim.SimObject;
import org.jspecify.annotations.Nullable;

/** The ways into a compiled function for callers that did not know it when they were compiled. Each gives a result. */
public abstract class Code {
    /** What {@link #callback} gives for a function that needs {@link #invoke}. */
    static final long NO_SHORTCUT = Long.MAX_VALUE;

    /** How many arguments the function looks at. */
    final int arity;

    protected Code(int arity) {
        this.arity = arity;
    }

    /** Runs the function on the context's arguments, which have been checked and filled up. */
    public abstract long invoke(Context context);

    /** Runs the function as an effect callback whose arguments after the target are all primitive. */
    public long callback(
            Context context, @Nullable SimObject target, long number, long third, long fourth, long fifth) {
        return NO_SHORTCUT;
    }
}
