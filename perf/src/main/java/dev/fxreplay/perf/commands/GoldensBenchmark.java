package dev.fxreplay.perf.commands;

import dev.fxreplay.fixtures.GoldenMatch;
import dev.fxreplay.fixtures.GoldenMatches;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.golden.Corpus;
import dev.fxreplay.replayer.golden.CorpusVerifier;
import dev.fxreplay.replayer.golden.Results;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** A folder of goldens, each a minute of ten heroes, in a warm JVM: by the plain API and by the JUnit extension. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 1, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class GoldensBenchmark {

    /** In the working directory, since an annotation's path is a constant. */
    private static final String FOLDER = "goldens-benchmark.tmp";

    @Param({"50", "500"})
    public int goldens;

    static class Replayed {
        @GoldenMatches(FOLDER + "/goldens")
        void replays() {}
    }

    static class Scripted {
        @GoldenMatch(
                value = FOLDER + "/goldens/0.fxr",
                content = {FOLDER + "/Hero.c4d", FOLDER + "/battle.c"})
        void plays(World world) {
            MatchFile match = MatchFile.read(Path.of(FOLDER, "battle.match"));
            world.play(match.inputs(), match.lastFrame());
        }
    }

    @Setup
    public void setUp() throws IOException, InterruptedException {
        Inputs.generate(Path.of(FOLDER), Shape.GOLDENS, goldens);
    }

    @TearDown
    public void tearDown() throws IOException {
        ScratchFolder.delete(Path.of(FOLDER));
    }

    @Benchmark
    public void corpus() throws IOException, InterruptedException {
        Results results = new CorpusVerifier(new ContentFinder()).verify(Corpus.of(Path.of(FOLDER, "goldens")));
        if (!results.passed()) {
            throw new IllegalStateException(results.text());
        }
    }

    @Benchmark
    public void goldenMatches() {
        requirePasses(Replayed.class, goldens);
    }

    /** As many runs of one test as there are goldens. */
    @Benchmark
    public void goldenMatch() {
        for (int i = 0; i < goldens; i++) {
            requirePasses(Scripted.class, 1);
        }
    }

    private static void requirePasses(Class<?> tests, int count) {
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create()
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(DiscoverySelectors.selectClass(tests))
                                .configurationParameter("fxreplay.output", FOLDER)
                                .build(),
                        listener);
        if (listener.getSummary().getTestsSucceededCount() != count) {
            throw new IllegalStateException(tests + " did not pass: "
                    + listener.getSummary().getFailures().stream()
                            .map(failure -> failure.getException())
                            .toList());
        }
    }
}
