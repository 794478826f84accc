package dev.fxreplay.fuzzer.report;

import dev.fxreplay.fuzzer.Finding;
import dev.fxreplay.fuzzer.Invariant;
import dev.fxreplay.fuzzer.Spellbook;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.html.HtmlReport;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where one finding was saved.
 *
 * @param control the match that gives the expected value, for the invariants that compare two
 * @param scenario null if the match has commands that the real engine lacks
 */
public record FindingFiles(
        Finding finding,
        Path match,
        @Nullable Path control,
        Path recording,
        Path timeline,
        @Nullable Path scenario) {

    /** Saves a finding in a new folder inside that one. With {@code replace}, it may take the place of an older one. */
    static FindingFiles save(Finding finding, Path parent, MatchContent content, Set<Path> taken, boolean replace)
            throws IOException {
        Path folder = Files.createDirectories(freeFolder(finding, parent, taken, replace));
        List<Path> roots = content.files().roots();
        MatchFile match = finding.matchFile();
        String about = finding.headline() + "\nAfter frame " + finding.frame() + ", " + finding.summary() + ".";
        Path matchFile = write(folder.resolve("finding.match"), about, match);
        Path scenario = folder.resolve("Finding.c4s");
        boolean forEngine = Scenario.write(scenario, finding, match, about, roots);

        MatchFile control = finding.controlFile();
        Path controlFile = null;
        if (control != null) {
            String purpose = "To compare with: here " + finding.subject() + " is " + finding.expected() + ".";
            controlFile = write(folder.resolve("control.match"), purpose, control);
            Scenario.write(folder.resolve("Control.c4s"), finding, control, purpose, roots);
        }

        // A frame that uses up the full budget would make a recording of gigabytes.
        Settings settings = match.settings(Settings.DEFAULT);
        Path recording = folder.resolve("finding.fxr");
        MatchRecorder.of(content)
                .settings(
                        finding.invariant() == Invariant.TERMINATION
                                ? settings.withStepsPerFrame(Spellbook.SEARCH_STEPS)
                                : settings)
                .overwrite(replace)
                .record(recording, match.inputs(), match.lastFrame());
        Path timeline = folder.resolve("timeline.html");
        try (Timeline played = Timeline.open(recording, new ContentFinder().using(content))) {
            HtmlReport.write(timeline, played);
        }
        return new FindingFiles(finding, matchFile, controlFile, recording, timeline, forEngine ? scenario : null);
    }

    private static Path freeFolder(Finding finding, Path parent, Set<Path> taken, boolean replace) {
        String culprit =
                Objects.requireNonNullElse(finding.effect(), Objects.requireNonNullElse(finding.spell(), "content"));
        String name = finding.invariant() + "-" + culprit.replaceAll("\\W", "_");
        Path folder = parent.resolve(name);
        for (int number = 2; !taken.add(folder) || (!replace && Files.exists(folder)); number++) {
            folder = parent.resolve(name + "-" + number);
        }
        return folder;
    }

    private static Path write(Path file, String comment, MatchFile match) throws IOException {
        return Files.writeString(file, comment.replaceAll("(?m)^", "# ") + "\n" + match.text());
    }
}
