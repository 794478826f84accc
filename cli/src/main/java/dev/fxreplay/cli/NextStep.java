package dev.fxreplay.cli;

import dev.fxreplay.replayer.report.Cause;
import dev.fxreplay.replayer.report.Change;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The command that takes a hunt further, as words for {@link Subcommand#suggest}. */
final class NextStep {
    private NextStep() {}

    /** After a recording has diverged from its replay with those content options. */
    static List<Object> afterVerify(Report report, Path recording, List<String> contentOptions) {
        Divergence divergence = Objects.requireNonNull(report.divergence());
        boolean scriptsChanged = report.changes().stream()
                .anyMatch(change -> change.subject() == Change.Subject.FILE
                        && !change.name().toLowerCase(Locale.ROOT).contains(".jar"));
        boolean unsteady = report.cause() == Cause.LEFTOVER_STATE || report.cause() == Cause.LOCAL_DATA;
        if (!unsteady && divergence.index() == Divergence.UNKNOWN_INDEX) {
            return List.of("bisect", recording, "--good", "HEAD~20");
        } else if (contentOptions.contains("--embedded") || (!unsteady && !scriptsChanged)) {
            return lookCloser(divergence, recording);
        }
        List<Object> words = new ArrayList<>(List.of(unsteady ? "synctest" : "minimize", recording));
        words.addAll(contentOptions);
        return words;
    }

    /** Lists the events of the divergent frame. */
    static List<Object> lookCloser(Divergence divergence, Path recording) {
        return List.of("log", recording, "--frames", divergence.frame());
    }
}
