package dev.fxreplay.perf;

import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.sim.World;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** How long single frames of {@code match} take to simulate and record in a journal. Each iteration starts it anew. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class FrameBenchmark {
    private final MatchContent content = MatchContent.load(new Workload("match").content());
    private ScratchFolder scratch;
    private Recorder recorder;
    private World world;

    @Setup(Level.Iteration)
    public void setUp() throws IOException {
        scratch = ScratchFolder.create("perf");
        recorder = MatchRecorder.of(content).open(scratch.resolve("journal"));
        world = World.builder(content.content()).sink(recorder).start();
        world.step();
    }

    @TearDown(Level.Iteration)
    public void tearDown() throws IOException {
        recorder.close();
        scratch.close();
    }

    @Benchmark
    public void recordedFrame() {
        world.step();
    }
}
