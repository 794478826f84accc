package dev.fxreplay.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.inspect.EventFilter;
import dev.fxreplay.replayer.inspect.EventLog;
import dev.fxreplay.replayer.inspect.EventLog.Entry;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description =
                "Lists a recording's events. Each filter can be repeated; an event must pass all kinds of filter.")
final class LogCommand extends Subcommand {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,9})?(?:(\\.\\.|-|:)(\\d{1,9})?)?");
    /** How often a listing sees whether its reader, such as {@code head}, is still there. */
    private static final int LINES_BETWEEN_CHECKS = 1000;

    @Mixin
    TimelineOptions source = new TimelineOptions();

    @Option(
            names = {"--frames", "--frame"},
            paramLabel = "RANGE",
            description = "Such as 120, 100..200, 100.. or ..200.")
    String frames = "0..";

    @Option(names = "--object", paramLabel = "OBJECT", description = "A number, a name, a definition's id, or world.")
    List<String> objects = new ArrayList<>();

    @Option(names = "--effect", paramLabel = "EFFECT", description = "An effect's number, or a name with * and ?.")
    List<String> effects = new ArrayList<>();

    @Option(
            names = "--kind",
            split = ",",
            paramLabel = "KIND",
            description = "input, call, callback, return, error, write, draw, cue or frame-end.")
    List<String> kinds = new ArrayList<>();

    @Option(names = "--name", paramLabel = "NAME", description = "A command, callback, field or cue, with * and ?.")
    List<String> names = new ArrayList<>();

    @Option(
            names = "--reason",
            split = ",",
            paramLabel = "REASON",
            description =
                    "Of a Start: added, resumed, resumed-for-removal. Of a Stop: removed, suspended, deleted, died.")
    List<String> reasons = new ArrayList<>();

    @Option(
            names = "--cause",
            split = ",",
            paramLabel = "CAUSE",
            description = "Of damage or a change of energy, such as fire, blast or energy-script.")
    List<String> causes = new ArrayList<>();

    @Option(names = "--follow", description = "Keep reading a live journal until its recorder ends.")
    boolean follow;

    @Option(names = "--json", description = "Print one JSON object a line.")
    boolean json;

    private int uncheckedLines;

    @Override
    protected int run() throws IOException {
        EventFilter filter = filter();
        PrintWriter out = out();
        Consumer<Entry> printer = json ? jsonPrinter(out) : entry -> out.println(entry.text());
        try (Timeline timeline = source.open()) {
            long listed = EventLog.list(
                    timeline,
                    filter,
                    follow,
                    entry -> {
                        printer.accept(entry);
                        uncheckedLines++;
                    },
                    this::isRead);
            if (listed == 0) {
                err().println("fxreplay: no event passes the filters; the recording has frames " + timeline.firstFrame()
                        + " to " + timeline.lastFrame());
            }
        }
        // A followed journal has grown since it was opened.
        try (Timeline timeline = source.open()) {
            TimelineOptions.warnIfIncomplete(timeline, err());
        }
        return OK;
    }

    /** One generator serves all lines, since setting one up costs more than a line does. */
    private static Consumer<Entry> jsonPrinter(PrintWriter out) throws IOException {
        ObjectMapper mapper = new ObjectMapper();
        SerializerProvider serializers = mapper.getSerializerProviderInstance();
        JsonGenerator generator = mapper.createGenerator(out)
                .setRootValueSeparator(null)
                .disable(JsonGenerator.Feature.FLUSH_PASSED_TO_STREAM);
        return entry -> {
            try {
                entry.json().serialize(generator, serializers);
                generator.writeRaw(System.lineSeparator());
                generator.flush();
            } catch (IOException unwritable) {
                throw new UncheckedIOException(unwritable);
            }
        };
    }

    private boolean isRead() {
        if (uncheckedLines < (follow ? 1 : LINES_BETWEEN_CHECKS)) {
            return true;
        }
        uncheckedLines = 0;
        // This also flushes.
        return !out().checkError();
    }

    private EventFilter filter() {
        Matcher range = RANGE.matcher(frames);
        if (frames.isEmpty() || !range.matches()) {
            throw usage("--frames takes a frame or a range such as 100..200, not " + frames);
        }
        int from = range.group(1) == null ? 0 : Integer.parseInt(range.group(1));
        int to = range.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(range.group(3));
        if (to < from) {
            throw usage("--frames " + frames + " ends before it starts");
        }
        EventFilter filter = new EventFilter().frames(from, range.group(2) == null ? from : to);
        objects.forEach(filter::object);
        effects.forEach(filter::effect);
        names.forEach(filter::name);
        kinds.forEach(filter::kind);
        reasons.forEach(filter::reason);
        causes.forEach(filter::cause);
        return filter;
    }
}
