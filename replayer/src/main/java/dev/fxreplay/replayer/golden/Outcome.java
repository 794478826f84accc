package dev.fxreplay.replayer.golden;

import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.Verdict;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One golden, verified.
 *
 * @param report null if there was no replay
 * @param problem why there was none: the recording or its content is missing, damaged or does not compile
 */
public record Outcome(Path recording, @Nullable Report report, String problem, Duration time) {
    /** How a golden can fare. */
    public enum Status {
        PASSED,
        /** Today's build behaves differently. */
        DIVERGED,
        /** It is incomplete, or could not be replayed. */
        UNUSABLE
    }

    public Status status() {
        if (report == null || report.verdict() == Verdict.INCOMPLETE) {
            return Status.UNUSABLE;
        }
        return report.passed() ? Status.PASSED : Status.DIVERGED;
    }

    /** One line. */
    public String headline() {
        return report == null ? problem.lines().findFirst().orElse("") : report.headline();
    }

    /** The diff report, or the whole problem. */
    public String text() {
        return report == null ? problem : report.text();
    }

    /** The first cause, in words that are equal for goldens that fail for the same reason. */
    public String cause() {
        return report == null ? headline().replace(recording.toString(), "the recording") : report.signature();
    }
}
