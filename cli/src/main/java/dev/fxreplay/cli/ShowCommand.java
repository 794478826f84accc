package dev.fxreplay.cli;

import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.html.HtmlReport;
import dev.fxreplay.replayer.inspect.StateListing;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Prints the objects, their fields and their effect stacks as they are after a frame.")
final class ShowCommand extends Subcommand {
    @Mixin
    TimelineOptions source = new TimelineOptions();

    @Option(names = "--frame", paramLabel = "N", description = "The frame (default: the last).")
    @Nullable
    Integer frame;

    @Option(
            names = "--object",
            paramLabel = "OBJECT",
            description = "Only this object: a number, a name, a definition's id, or world. Repeatable.")
    List<String> objects = new ArrayList<>();

    @Option(names = "--all", description = "Also the simulator's bookkeeping fields, and long values in full.")
    boolean all;

    @Option(names = "--json", description = "Print the state as JSON.")
    boolean json;

    @Option(names = "--html", paramLabel = "FILE", description = "Instead, draw the whole match in a page.")
    @Nullable
    Path page;

    @Override
    protected int run() throws IOException {
        if (page != null && (frame != null || !objects.isEmpty() || all || json)) {
            throw usage("--html draws the whole match; choose the frame and the objects in the page");
        }
        try (Timeline timeline = source.open()) {
            TimelineOptions.warnIfIncomplete(timeline, err());
            if (page != null) {
                HtmlReport.write(page, timeline);
                err().println("Wrote " + page);
                return OK;
            }
            StateListing listing = StateListing.of(timeline, frame == null ? timeline.lastFrame() : frame, objects);
            if (json) {
                out().println(listing.json().toPrettyString());
            } else {
                listing.text(all, out()::print);
            }
            return OK;
        }
    }
}
