package dev.fxreplay.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.golden.Blesser;
import dev.fxreplay.replayer.golden.Blessing;
import dev.fxreplay.replayer.golden.Blessing.Status;
import dev.fxreplay.replayer.golden.Corpus;
import dev.fxreplay.replayer.process.Jobs;
import dev.fxreplay.replayer.process.Jobs.Job;
import dev.fxreplay.replayer.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Records each golden that no longer passes again from its stored inputs, shows what changes,"
                + " and replaces it atomically.")
final class BlessCommand extends Subcommand {
    @Parameters(paramLabel = "REC_OR_FOLDER", arity = "1..*", description = "Goldens, or folders to search for them.")
    List<Path> paths = new ArrayList<>();

    @Option(
            names = "--content",
            paramLabel = "CONTENT",
            description = "Record with this in place of the content that the golden names. Repeatable.")
    List<Path> content = new ArrayList<>();

    @Option(names = "--from", paramLabel = "REC", description = "Make this recording the golden, such as a candidate.")
    @Nullable
    Path candidate;

    @Option(names = "--dry-run", description = "Show what would change, and write nothing.")
    boolean dryRun;

    @Option(
            names = "--force",
            description =
                    "Bless even a match that is now aborted, has new script errors or ends before its last input.")
    boolean force;

    @Option(names = "--jobs", paramLabel = "N", description = "Bless this many at once (default: one a processor).")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print the changes as JSON.")
    boolean json;

    @Override
    protected int run() throws IOException, InterruptedException {
        if (candidate != null && paths.size() != 1) {
            throw usage("--from takes the place of one golden, not of " + paths.size());
        }
        checkJobs(jobs);
        Blesser blesser =
                new Blesser(new ContentFinder().using(content)).force(force).dryRun(dryRun);
        List<Blessing> blessings =
                candidate == null ? blessAll(blesser) : List.of(blesser.accept(paths.get(0), candidate));
        Map<Status, Long> counts = blessings.stream()
                .collect(Collectors.groupingBy(
                        Blessing::status, () -> new EnumMap<>(Status.class), Collectors.counting()));
        if (json) {
            ArrayNode list = JsonNodeFactory.instance.arrayNode();
            blessings.forEach(blessing -> list.add(blessing.json()));
            out().println(JsonNodeFactory.instance
                    .objectNode()
                    .set("goldens", list)
                    .toPrettyString());
        } else {
            printChanges(blessings);
            out().println(counts.entrySet().stream()
                    .map(count -> count.getKey() + ": " + count.getValue())
                    .collect(Collectors.joining(", ")));
        }
        if (counts.containsKey(Status.REFUSED)) {
            err().println("Fix the content, or bless what was refused all the same with --force.");
        }
        return counts.containsKey(Status.UNUSABLE) ? BAD_INPUT : counts.containsKey(Status.REFUSED) ? FAILED : OK;
    }

    private List<Blessing> blessAll(Blesser blesser) throws IOException, InterruptedException {
        List<Path> goldens = Corpus.of(paths).recordings();
        try (Progress progress = new Progress("Blessing", goldens.size())) {
            List<Job<Blessing>> work = new ArrayList<>();
            for (Path golden : goldens) {
                work.add(() -> {
                    Blessing blessing = blesser.bless(golden);
                    progress.step();
                    return blessing;
                });
            }
            return Jobs.all(jobs, work);
        }
    }

    /** The whole diff report once for each cause, and then a few lines for each golden. */
    private void printChanges(List<Blessing> blessings) {
        Set<String> explained = new HashSet<>();
        for (Blessing blessing : blessings) {
            Report report = blessing.report();
            if (report != null && !report.passed() && explained.add(report.signature())) {
                out().println("=== " + blessing.golden() + "\n" + report.text());
            }
        }
        blessings.stream()
                .filter(blessing -> blessing.status() != Status.UNCHANGED)
                .forEach(blessing -> out().print(blessing.summary()));
    }
}
