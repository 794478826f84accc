package dev.fxreplay.sim.value;

import org.jspecify.annotations.Nullable;

/** Ends the match in the middle of a frame. That frame is still journalled, up to this point. */
public final class MatchAborted extends MatchException {
    private static final long serialVersionUID = 1;

    /** Why a match could not go on. */
    public enum Reason {
        /** A frame used up its steps. */
        OVER_BUDGET,
        /** Content reached a function or command that does not exist here. */
        UNSUPPORTED,
        /** Java content threw an exception, which is the cause. */
        JAVA_EXCEPTION
    }

    private final Reason reason;

    public MatchAborted(Reason reason, String message) {
        this(reason, message, null);
    }

    private MatchAborted(Reason reason, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.reason = reason;
    }

    /** What to throw when Java content, named by {@code culprit}, has thrown. */
    public static MatchException from(String culprit, RuntimeException thrown) {
        if (thrown instanceof MatchException known) {
            return known;
        }
        return new MatchAborted(Reason.JAVA_EXCEPTION, culprit + " threw " + thrown, thrown);
    }

    public Reason reason() {
        return reason;
    }
}
