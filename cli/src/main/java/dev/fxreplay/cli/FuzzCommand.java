package dev.fxreplay.cli;

import dev.fxreplay.fuzzer.Finding;
import dev.fxreplay.fuzzer.FuzzReport;
import dev.fxreplay.fuzzer.Fuzzer;
import dev.fxreplay.fuzzer.report.FindingFiles;
import dev.fxreplay.fuzzer.report.SavedReport;
import dev.fxreplay.fuzzer.report.StandIn;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.script.Contents;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.value.Id;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Casts the content's spells in all orders, mixed with harm, dispelling, death and probe effects."
                + " Each broken invariant is shrunk to a short match and saved. Exits with 1 if there is a finding, and"
                + " with 2 if nothing could be cast.")
final class FuzzCommand extends Subcommand {
    private static final int MOST_THREADS = 1024;
    private static final int NAMES_SHOWN = 12;

    @Parameters(
            arity = "1..*",
            paramLabel = "CONTENT",
            description = "Scripts, .c4d, .c4s and .c4g folders or groups, data files and jars, in load order.")
    private List<Path> paths = List.of();

    @Option(
            names = "--actor",
            paramLabel = "ID",
            description = "Who casts and is cast on; repeatable. Default: the living kinds that suit the spells best.")
    private List<String> actors = List.of();

    @Option(names = "--spell", paramLabel = "ID", description = "Cast only this spell; repeatable, with * and ?.")
    private List<String> spells = List.of();

    @Option(names = "--rules", paramLabel = "RULES", description = "manual (the default) or legacyclonk.")
    private Rules rules = Rules.MANUAL;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The same seed and runs give the same findings. Default: 0.")
    private long seed;

    @Option(
            names = "--runs",
            paramLabel = "N",
            description = "Stop after N matches. Default: those for each spell and each pair, and then "
                    + Fuzzer.DEFAULT_RANDOM_RUNS + " more.")
    private @Nullable Long runs;

    @Option(names = "--seconds", paramLabel = "N", description = "Stop after N seconds instead.")
    private @Nullable Long seconds;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private @Nullable Integer threads;

    @Option(names = "--out", paramLabel = "FOLDER", description = "Where to save the findings. Default: findings.")
    private Path folder = Path.of("findings");

    @Option(names = "--force", description = "Replace older findings of the same name, instead of numbering the new.")
    private boolean force;

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @Override
    protected int run() throws IOException {
        checkOptions();
        List<Path> roots = new ArrayList<>(paths);
        Contents contents = Contents.load(roots, true);
        MatchContent content = MatchContent.of(contents, roots);
        Files.createDirectories(folder);
        if (actors.isEmpty() && StandIn.isNeededBy(content.content())) {
            roots.add(0, StandIn.writeTo(folder));
            contents = Contents.load(roots, true);
            content = MatchContent.of(contents, roots);
        }
        FuzzReport report = search(configure(Fuzzer.of(contents)));
        SavedReport saved = SavedReport.save(report, content, folder, force);
        if (json) {
            out().println(saved.json().toPrettyString());
        } else {
            print(report, saved);
        }
        if (!report.findings().isEmpty()) {
            suggest("log", saved.files().get(0).recording());
            return FAILED;
        } else if (report.spells().isEmpty()) {
            err().println(
                            "Nothing could be cast. A spell needs the category C4D_Magic and an Activate function, an item"
                                    + " Activate, Entrance or HitTarget; or add a FuzzMove function, or choose another --actor.");
            suggest("check", paths);
            return BAD_INPUT;
        }
        return OK;
    }

    private void checkOptions() {
        if (runs != null && seconds != null) {
            throw usage("give either --runs or --seconds");
        } else if ((runs != null && runs < 1) || (seconds != null && seconds < 1)) {
            throw usage((runs != null ? "--runs" : "--seconds") + " must be at least 1");
        } else if (threads != null && (threads < 1 || threads > MOST_THREADS)) {
            throw usage("--threads must be from 1 to " + MOST_THREADS);
        } else if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw usage("--out needs a folder, but " + folder + " is a file");
        }
    }

    private Fuzzer configure(Fuzzer fuzzer) {
        actors.forEach(actor -> fuzzer.actor(Id.of(actor.toUpperCase(Locale.ROOT))));
        spells.forEach(fuzzer::spell);
        Optional.ofNullable(runs).ifPresent(fuzzer::runs);
        Optional.ofNullable(seconds).map(Duration::ofSeconds).ifPresent(fuzzer::time);
        Optional.ofNullable(threads).ifPresent(fuzzer::threads);
        return fuzzer.rules(rules).seed(seed);
    }

    private FuzzReport search(Fuzzer fuzzer) {
        long start = System.nanoTime();
        try (Progress bar = new Progress("Fuzzing", seconds != null ? seconds : 1)) {
            return fuzzer.progress((done, total, findings) -> bar.show(
                            seconds == null
                                    ? done
                                    : Math.min(
                                            seconds,
                                            Duration.ofNanos(System.nanoTime() - start)
                                                    .toSeconds()),
                            seconds == null ? total : seconds,
                            count(findings, "finding")))
                    .run();
        }
    }

    private void print(FuzzReport report, SavedReport saved) {
        int number = 0;
        for (FindingFiles files : saved.files()) {
            out().print(++number + ". " + files.finding().text());
            out().println("  Saved: " + files.match().getParent());
            out().println();
        }
        for (Finding finding : report.waived()) {
            out().println("Waived: " + finding.headline() + ": " + finding.waivedBecause());
        }
        FuzzReport.Gaps gaps = report.gaps();
        printGap("never took effect", gaps.idleSpells());
        printGap("effects that never started", gaps.unstartedEffects());
        Stream.concat(gaps.unsupported().stream(), gaps.remarks().stream())
                .forEach(reason -> out().println("Not covered: " + reason));
        if (!report.effort().allPairs()) {
            out().println("Not covered: the run ended before all pairs of spells were played");
        }
        int findings = report.findings().size();
        String clean = report.spells().isEmpty() ? "Nothing was tested" : "No findings";
        out().println((findings == 0 ? clean : count(findings, "finding")) + " in "
                + count(report.effort().runs(), "run") + " with "
                + count(report.spells().size(), "spell")
                + ", cast by " + report.actors().stream().map(Id::name).collect(Collectors.joining(", "))
                + ". Report: " + saved.page());
    }

    private void printGap(String what, List<String> names) {
        if (!names.isEmpty()) {
            int more = names.size() - NAMES_SHOWN;
            out().println("Not covered, " + what + ": "
                    + String.join(", ", names.subList(0, Math.min(names.size(), NAMES_SHOWN)))
                    + (more > 0 ? " and " + more + " more" : ""));
        }
    }

    private static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
