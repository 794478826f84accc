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
@Warmup(iterations = 2)
@Measurement(iterations = 3)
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
            journal = match.record("golden", false);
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
    public Path recordFull() {
        return record("full", false);
    }

    @Benchmark
    public Path recordCompact() {
        return record("compact", true);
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

    private Path record(String name, boolean compact) {
        Path journal = scratch.path().resolve(name);
        Printed printed = new Printed();
        MatchRecorder.of(content)
                .settings(SETTINGS)
                .compact(compact)
                .overwrite(true)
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
