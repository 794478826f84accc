package dev.fxreplay.replayer.golden;

import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.html.HtmlReport;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.replayer.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The HTML page of a verified recording. */
public final class ReplayPage {
    private ReplayPage() {}

    /** Draws the recording beside today's match. Where they agree, or one has no events to show, it draws one. */
    public static void write(Path page, Path recording, ContentFinder finder, Report report) throws IOException {
        try (Timeline recorded = Timeline.open(recording, finder);
                ScratchFolder scratch = ScratchFolder.create("page")) {
            if (report.divergence() == null || !Blesser.canRecordAgain(recorded.recording())) {
                HtmlReport.write(page, List.of(recorded), report);
                return;
            }
            Path today = scratch.resolve("replay.fxr");
            new Blesser(finder).recordAgain(recording, today);
            try (Timeline replayed = Timeline.open(today)) {
                HtmlReport.write(page, recorded.isCompact() ? List.of(replayed) : List.of(recorded, replayed), report);
            }
        }
    }
}
