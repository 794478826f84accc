package dev.fxreplay.cli;

import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.Timeline;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The recording that a command looks into. */
final class TimelineOptions {
    @Parameters(index = "0", paramLabel = "REC", description = "A journal or an archive.")
    Path recording = Path.of("");

    @Option(
            names = "--content",
            paramLabel = "CONTENT",
            description =
                    "For a compact recording: replay it with this, not with the content that it names. Repeatable.")
    List<Path> content = new ArrayList<>();

    Timeline open() {
        return Timeline.open(recording, new ContentFinder().using(content));
    }

    /** Says so if the recording is cut short. What it has is still true. */
    static void warnIfIncomplete(Timeline timeline, PrintWriter err) {
        if (!timeline.recording().isComplete()) {
            err.println("fxreplay: " + timeline.recording().path() + " is incomplete: it has no end mark, and its last"
                    + " whole frame is " + timeline.lastFrame());
        }
    }
}
