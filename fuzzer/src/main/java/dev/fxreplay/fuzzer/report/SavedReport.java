package dev.fxreplay.fuzzer.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.fuzzer.Finding;
import dev.fxreplay.fuzzer.FuzzReport;
import dev.fxreplay.fuzzer.Invariant;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Id;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A fuzzer's report, saved in a folder: an HTML page, the same as JSON, and a folder for each finding. */
public final class SavedReport {
    private static final String PAGE = "report.html";
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private final FuzzReport report;
    private final Path folder;
    private final MatchContent content;
    private final List<FindingFiles> files = new ArrayList<>();

    private SavedReport(FuzzReport report, Path folder, MatchContent content) {
        this.report = report;
        this.folder = folder;
        this.content = content;
    }

    /**
     * Saves the report of a run on that content. The page and the JSON are always replaced.
     *
     * @param replace whether a finding may replace an older one of its name, instead of getting a number
     */
    public static SavedReport save(FuzzReport report, MatchContent content, Path folder, boolean replace)
            throws IOException {
        SavedReport saved = new SavedReport(report, Files.createDirectories(folder), content);
        Set<Path> taken = new HashSet<>();
        for (Finding finding : report.findings()) {
            saved.files.add(FindingFiles.save(finding, folder, content, taken, replace));
        }
        ObjectNode json = saved.json(folder::relativize);
        Files.writeString(folder.resolve("report.json"), json.toPrettyString() + "\n");
        // Inside a script element, only "<" can end the data early.
        String data = json.toString().replace("<", "\\u003c");
        Files.writeString(saved.page(), Resources.text(PAGE).replace("${DATA}", data));
        return saved;
    }

    public Path page() {
        return folder.resolve(PAGE);
    }

    /** In the order of the report's findings. */
    public List<FindingFiles> files() {
        return List.copyOf(files);
    }

    /** The whole report, with paths as the folder was given. */
    public ObjectNode json() {
        return json(path -> path);
    }

    private ObjectNode json(UnaryOperator<Path> locate) {
        ObjectNode json = MAPPER.createObjectNode()
                .put("rules", report.settings().rules().name().toLowerCase(Locale.ROOT))
                .put("seed", report.settings().seed());
        report.actors().stream().map(Id::name).forEach(json.putArray("actors")::add);
        json.set("spells", MAPPER.valueToTree(report.spells()));
        json.set("effort", MAPPER.valueToTree(report.effort()));
        ArrayNode findings = json.putArray("findings");
        for (FindingFiles saved : files) {
            ObjectNode paths = describe(saved.finding(), findings.addObject()).putObject("files");
            BiConsumer<String, @Nullable Path> put = (name, path) -> paths.put(
                    name, path == null ? null : locate.apply(path).toString().replace(File.separatorChar, '/'));
            put.accept("match", saved.match());
            put.accept("control", saved.control());
            put.accept("recording", saved.recording());
            put.accept("timeline", saved.timeline());
            put.accept("scenario", saved.scenario());
        }
        ArrayNode waived = json.putArray("waived");
        report.waived()
                .forEach(finding -> describe(finding, waived.addObject()).put("reason", finding.waivedBecause()));
        json.set("notCovered", MAPPER.valueToTree(report.gaps()));
        json.set("meetings", MAPPER.valueToTree(report.meetings()));
        return json;
    }

    private ObjectNode describe(Finding finding, ObjectNode json) {
        SourcePosition position = finding.position();
        json.put("invariant", finding.invariant().toString());
        finding.invariants().stream().map(Invariant::toString).forEach(json.putArray("invariants")::add);
        json.put("rule", finding.invariant().rule())
                .put("culprit", finding.culprit())
                .put("spell", finding.spell())
                .put("effect", finding.effect())
                .put("file", position == null ? null : position.file())
                .put("line", position == null ? null : (Integer) position.line())
                .put("function", position == null ? null : position.function())
                .put("source", content.scriptLine(content.sources().position(finding.site())))
                .put("frame", finding.frame())
                .put("subject", finding.subject())
                .put("expected", finding.expected())
                .put("actual", finding.actual())
                .put("summary", finding.summary())
                .put("mend", finding.mend())
                .put("hits", finding.hits());
        finding.inputs().stream().map(MatchFile::line).forEach(json.putArray("inputs")::add);
        json.set("casts", MAPPER.valueToTree(finding.casts()));
        json.set("timeline", MAPPER.valueToTree(finding.timeline()));
        return json;
    }
}
