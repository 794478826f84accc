package dev.fxreplay.sim;

import org.jspecify.annotations.Nullable;

/**
 * What came of adding an effect.
 *
 * @param effect the new effect, or the one that it merged into; null otherwise
 */
public record AddResult(Outcome outcome, @Nullable Effect effect) {
    /** The ways in which adding an effect can end. */
    public enum Outcome {
        ADDED,
        /** An effect above took it over in its Add callback. */
        MERGED,
        /** An effect above took it over, and ended by that. */
        CANCELLED_OUT,
        /** An effect above forbade it. */
        VETOED,
        /** Its own Start callback refused. */
        REFUSED,
        /** It had no name or priority, its object was deleted, or a callback raised an error. */
        FAILED
    }

    public boolean isAdded() {
        return outcome == Outcome.ADDED;
    }

    /** The new effect, or the one that it merged into. */
    public Effect orElseThrow() {
        if (effect == null) {
            throw new IllegalStateException("no effect came of it: " + outcome);
        }
        return effect;
    }
}
