package dev.fxreplay.replayer.report;

/** A kind of cause, and in words the evidence for it. */
public record Explanation(Cause cause, String evidence) {
    @Override
    public String toString() {
        return evidence.isEmpty() ? cause.toString() : cause + ": " + evidence;
    }
}
