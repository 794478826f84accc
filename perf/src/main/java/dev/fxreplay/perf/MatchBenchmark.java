package dev.fxreplay.perf;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Output;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Whole matches in a warm JVM, through the Java API. State hashing is always on. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 4)
@Measurement(iterations = 6)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class MatchBenchmark {
    private static final Settings SETTINGS = Settings.DEFAULT.withRules(Rules.LEGACYCLONK);

    @Param({"churn", "timers", "damage", "idle", "match"})
    public String workload;

    private MatchContent content;
    private ScratchFolder scratch;

    /** A full journal of the workload. */
    @State(Scope.Benchmark)
    public static class Recorded {
        Path journal;

        @Setup
        public void setUp(MatchBenchmark match) {
            journal = match.record(match.scratch.path().resolve("golden"), false);
        }
    }

    /** A new place for each recording, whose removal is not timed. */
    @State(Scope.Benchmark)
    public static class Fresh {
        private ScratchFolder folder;
        Path journal;

        /** Counts from 1, in the warm-up too. */
        int match;

        @Setup(Level.Iteration)
        public void setUp() throws IOException {
            folder = ScratchFolder.create("perf");
            journal = folder.path().resolve("journal");
            match++;
        }

        @TearDown(Level.Iteration)
        public void tearDown() throws IOException {
            folder.close();
        }
    }

    /** The workload with its effects written in Java. */
    @State(Scope.Benchmark)
    public static class InJava {
        Content content;

        @Setup
        public void setUp(MatchBenchmark match) {
            content = JavaMatches.named(match.workload);
        }
    }

    @Setup(Level.Trial)
    public void setUp() throws IOException {
        content = MatchContent.load(new Workload(workload).content());
        scratch = ScratchFolder.create("perf");
    }

    @TearDown(Level.Trial)
    public void tearDown() throws IOException {
        scratch.close();
    }

    @Benchmark
    public void run() {
        play(content.content());
    }

    @Benchmark
    public void runJava(InJava java) {
        play(java.content);
    }

    @Benchmark
    public Path recordFull(Fresh fresh) {
        return record(fresh.journal, false);
    }

    /** Records every second match. Two JVMs differ by more than a compact recording costs, so it is measured in one. */
    @Benchmark
    public void runOrRecordCompact(Fresh fresh) {
        if (fresh.match % 2 == 0) {
            record(fresh.journal, true);
        } else {
            run();
        }
    }

    @Benchmark
    public void verify(Recorded recorded) {
        if (!Verifier.verify(recorded.journal, content.content()).passed()) {
            throw new IllegalStateException(workload + " does not verify");
        }
    }

    private void play(Content played) {
        Printed printed = new Printed();
        World.builder(played).settings(SETTINGS).output(printed).start().play(List.of(), Integer.MAX_VALUE - 1);
        new Workload(workload).check(printed.text.toString());
    }

    private Path record(Path journal, boolean compact) {
        Printed printed = new Printed();
        MatchRecorder.of(content)
                .settings(SETTINGS)
                .compact(compact)
                .output(printed)
                .record(journal, List.of(), Integer.MAX_VALUE - 1);
        new Workload(workload).check(printed.text.toString());
        return journal;
    }

    private static final class Printed implements Output {
        final StringBuilder text = new StringBuilder();

        @Override
        public void log(String line) {
            text.append(line).append('\n');
        }
    }
}
