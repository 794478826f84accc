package dev.fxreplay.perf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times each workload on fxreplay and, right beside it, on the native engine. Every figure is the best of its runs. */
@Command(name = "perf/run compare", mixinStandardHelpOptions = true)
final class Comparison implements Callable<Integer> {
    private static final double WARM_UP_SECONDS = 2;

    @Option(names = "--engine", paramLabel = "BINARY", description = "A console build of LegacyClonk to compare with.")
    private @Nullable Path binary;

    @Option(names = "--rounds", description = "How often to time everything (default: ${DEFAULT-VALUE}).")
    private int rounds = 2;

    @Option(names = "--chart", paramLabel = "FILE", description = "Draw the ratios as an SVG file.")
    private @Nullable Path chart;

    @Parameters(paramLabel = "WORKLOAD", description = "Default: all.")
    private List<String> names = Workload.ALL;

    public static void main(String[] args) {
        System.exit(new CommandLine(new Comparison()).execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, RunnerException {
        List<Timings> all = new ArrayList<>();
        System.out.println(Timings.HEADING);
        for (String name : names) {
            Workload workload = new Workload(name);
            if (workload.isAvailable()) {
                all.add(time(workload));
                System.out.println(all.get(all.size() - 1).row());
            } else {
                System.out.println("| " + name + " | skipped: set CLONK_CONTENT and CLONK_SYSTEM |");
            }
        }
        if (chart != null && binary != null) {
            Files.writeString(chart, Chart.of(all));
        }
        return 0;
    }

    private Timings time(Workload workload) throws IOException, InterruptedException, RunnerException {
        double engine = Double.NaN;
        double engineEmpty = Double.NaN;
        double cold = Double.NaN;
        Map<String, Double> warm = new HashMap<>();
        for (int round = 0; round < rounds; round++) {
            cold = best(cold, coldRun(workload));
            if (binary != null) {
                NativeEngine peer = new NativeEngine(binary.toAbsolutePath());
                NativeEngine.Run run = peer.run(workload.text(), workload.packs());
                workload.check(run.output());
                engine = best(engine, run.seconds());
                engineEmpty = best(
                        engineEmpty,
                        peer.run(workload.emptyMatch(), workload.packs()).seconds());
            }
            runWarm(workload, warm);
        }
        return new Timings(workload.name(), engine, engineEmpty, cold, warm);
    }

    private static double best(double soFar, double seconds) {
        return soFar < seconds ? soFar : seconds;
    }

    private static double coldRun(Workload workload) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(
                List.of(Workload.ROOT.resolve("bin/fxreplay").toString(), "run", "--rules", "legacyclonk"));
        workload.content().forEach(path -> command.add(path.toString()));
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        double seconds = (System.nanoTime() - start) / 1e9;
        workload.check(printed);
        return seconds;
    }

    private static ChainedOptionsBuilder options(Workload workload, String methods, int warmUps, int measured) {
        return new OptionsBuilder()
                .include(MatchBenchmark.class.getName() + methods)
                .param("workload", workload.name())
                .warmupIterations(warmUps)
                .measurementIterations(measured)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    /** The quicker a match is, the more of them it takes to warm up. The count is even, for the compact recordings. */
    private static void runWarm(Workload workload, Map<String, Double> best) throws RunnerException {
        RunResult trial = new Runner(options(workload, ".run$", 2, 1).build()).runSingle();
        int matches = 2
                * (int) Math.ceil(WARM_UP_SECONDS / 2 / trial.getPrimaryResult().getScore());
        ChainedOptionsBuilder options = options(workload, "", matches, matches + 2);
        if (!JavaMatches.NAMES.contains(workload.name())) {
            options.exclude("runJava");
        }
        for (RunResult result : new Runner(options.build()).run()) {
            String name = result.getPrimaryResult().getLabel();
            int match = 0;
            for (IterationResult iteration : result.getAggregatedResult().getIterationResults()) {
                String key =
                        name.equals("runOrRecordCompact") ? (++match % 2 == 0 ? Timings.COMPACT : Timings.PLAIN) : name;
                best.merge(key, iteration.getPrimaryResult().getScore(), Math::min);
            }
        }
    }
}
