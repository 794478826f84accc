package dev.fxreplay.replayer.trace.rules;

import org.jspecify.annotations.Nullable;

/** Ends the walk through one possible state of a stack: the events contradict it, or cannot be followed. */
final class Mismatch extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Null if nothing is wrong, but the events do not tell what became of the stack. */
    final transient @Nullable Violation violation;

    /** How many callbacks had fitted. */
    final int progress;

    Mismatch(Violation violation, int progress) {
        super(null, null, false, false);
        this.violation = violation;
        this.progress = progress;
    }

    Mismatch(String whyUnknown) {
        super(whyUnknown, null, false, false);
        violation = null;
        progress = 0;
    }
}
