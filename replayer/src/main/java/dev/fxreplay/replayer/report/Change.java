package dev.fxreplay.replayer.report;

import org.jspecify.annotations.Nullable;

/**
 * A difference in what two runs were made from. It is reported, but only events decide a verdict.
 *
 * @param name the file or setting
 * @param first the first run's fingerprint or value; null if it lacks the file
 */
public record Change(
        Subject subject,
        String name,
        @Nullable String first,
        @Nullable String second) {
    /** What changed. */
    public enum Subject {
        FILE,
        SETTING,
        BUILD
    }

    @Override
    public String toString() {
        if (subject != Subject.FILE) {
            return name + " " + first + " against " + second;
        } else if (first == null || second == null) {
            return name + (first == null ? " was added" : " was removed");
        }
        return name + " changed";
    }
}
