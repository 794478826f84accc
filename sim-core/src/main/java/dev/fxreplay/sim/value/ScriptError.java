package dev.fxreplay.sim.value;

/** Aborts the nearest callback, which then counts as returning 0. The match goes on. */
public final class ScriptError extends MatchException {
    private static final long serialVersionUID = 1;

    /** Whether a call nested too deep, as opposed to any other mistake. */
    private final boolean overBudget;

    public ScriptError(String message) {
        this(message, false);
    }

    private ScriptError(String message, boolean overBudget) {
        super(message, null);
        this.overBudget = overBudget;
    }

    /** An error for work that would not have ended. */
    public static ScriptError overBudget(String message) {
        return new ScriptError(message, true);
    }

    public boolean isOverBudget() {
        return overBudget;
    }
}
