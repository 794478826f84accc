package dev.fxreplay.replayer.trace.rules;

import java.util.Locale;

/** The rules of the effect stack that events can be held to. */
public enum Rule {
    ADDING("A newcomer goes below the lowest effect of at least its priority. The active ones above it are asked"
            + " bottom-up, and the first veto or else the last offer to merge counts."),
    NUMBERING("A newcomer's number is one above the highest in the stack. A dead effect counts until the next timer"
            + " pass reaches it."),
    SUSPENSION("The active effects above a change stop top-down, and start again bottom-up. An effect that has"
            + " refused to stop keeps its place."),
    REMOVAL("RemoveEffect counts live effects of that name from the bottom, and calls Stop before it returns."),
    DEATH("At death and deletion, effects stop top-down with no suspensions."),
    PAIRING("An effect gets callbacks only between its Start and its Stop, and only those that a call or the timer"
            + " pass asks for."),
    TIMERS("Each frame passes once over a stack, bottom-up. Timer fires when the age is a multiple of the interval;"
            + " without Timer, or on -1, the effect is removed."),
    DAMAGE("The Damage chain runs bottom-up, each callback on the last result, until the amount is 0."),
    VARIABLES("Only an effect's callbacks and other content write its variables, and a refused Stop keeps its writes.");

    private final String statement;

    Rule(String statement) {
        this.statement = statement;
    }

    /** The rule in a sentence or two. */
    public String statement() {
        return statement;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
