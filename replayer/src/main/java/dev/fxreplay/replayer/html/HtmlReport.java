package dev.fxreplay.replayer.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.report.Branch;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.state.ImpliedWrites;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Values;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes one self-contained page with a timeline of each object's effects. It streams, so memory does not grow with the
 * match. All text of a match goes into the page in Base64, and from there only into text nodes.
 */
public final class HtmlReport {
    private static final List<String> SCRIPTS = List.of("chunks.js", "timeline.js", "inspector.js", "page.js");

    private HtmlReport() {}

    /** The page of one match. */
    public static void write(Path page, Timeline match) throws IOException {
        write(page, List.of(match), null);
    }

    /** The page of a comparison, opened at the divergence, with one recording or both. */
    public static void write(Path page, List<Timeline> sides, @Nullable Report report) throws IOException {
        if (Recording.isRecording(page)) {
            throw new BadInputException(page + " is the name of a recording; end the page's name in .html");
        }
        Files.createDirectories(page.toAbsolutePath().getParent());
        try (Writer out = Files.newBufferedWriter(page)) {
            out.write(resource("page.html") + "<style>\n" + resource("page.css") + "</style>\n");
            out.write("<script type=\"application/octet-stream\" id=\"about\">");
            out.write(Base64.getEncoder()
                    .encodeToString(about(sides, report).toString().getBytes(UTF_8)));
            out.write("</script>\n");
            for (int side = 0; side < sides.size(); side++) {
                draw(sides.get(side), new ChunkWriter(out, side));
            }
            out.write("<script>\n\"use strict\";\n");
            for (String script : SCRIPTS) {
                out.write(resource(script));
            }
            out.write("</script>\n");
        }
    }

    private static void draw(Timeline match, ChunkWriter out) {
        int first = match.firstFrame();
        Drawing drawing = new Drawing(out, first);
        DrawingSink sink = new DrawingSink(drawing);
        Snapshot start = first == 0 ? null : match.recording().snapshotAtOrBefore(first - 1);
        if (start != null) {
            sink.start(start);
        }
        match.play(
                first,
                match.lastFrame(),
                match.hasStackWrites() ? sink : impliedWrites(match, sink).and(sink));
        drawing.finish();
    }

    /** For a trace that has only calls and callbacks. */
    private static EventSink impliedWrites(Timeline match, DrawingSink sink) {
        ImpliedWrites implied = new ImpliedWrites(new MatchState(), match.has(EventKind.RETURN), write -> {
            Object value = write.value();
            sink.write(Field.named(write.name()), write.object(), write.effect(), Values.bits(value), value, 0);
        });
        return new EventCollector(match.firstFrame(), SourceMap.NONE, implied);
    }

    private static ObjectNode about(List<Timeline> sides, @Nullable Report report) {
        ObjectNode about = JsonNodeFactory.instance.objectNode();
        ArrayNode labels = about.putArray("sides");
        sides.forEach(side -> labels.add(String.valueOf(side.recording().path().getFileName())));
        if (report == null) {
            return about;
        }
        ObjectNode json = about.putObject("report")
                .put("passed", report.passed())
                .put("headline", report.headline())
                .put(
                        "cause",
                        String.join(
                                ". ",
                                report.causes().stream().map(Object::toString).toList()))
                .put("text", report.text());
        ArrayNode branches = json.putArray("branches");
        Divergence divergence = report.divergence();
        if (divergence != null) {
            json.put("frame", divergence.frame());
            divergence.affectedObjects().stream().findFirst().ifPresent(object -> json.put("object", object));
            chain(branches.addObject().put("label", report.first().label()), divergence.first());
            chain(branches.addObject().put("label", report.second().label()), divergence.second());
        }
        return about;
    }

    private static void chain(ObjectNode json, Branch branch) {
        List<Event> events = new ArrayList<>(branch.chain());
        if (branch.event() != null) {
            events.add(branch.event());
        }
        branch.toField().stream().filter(event -> !event.equals(branch.event())).forEach(events::add);
        ArrayNode steps = json.putArray("chain");
        for (Event event : events) {
            steps.addObject()
                    .put("text", EventText.line(event, branch.after()))
                    .put("place", EventText.position(event))
                    .put("depth", event.depth())
                    .put("shared", branch.chain().contains(event));
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
