package dev.fxreplay.perf;

import dev.fxreplay.replayer.Differ;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.inspect.Why;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.state.MatchState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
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

/** Questions to a recording of the 64,800 frames of {@code match}, in a warm JVM with a small heap. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 5)
@Measurement(iterations = 1, time = 5)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class InspectionBenchmark {
    private static final int LAST_FRAME = 64_800;
    private static final int PARTING_FRAME = 64_000;

    @Param({"journal", "archive.fxr"})
    public String recording;

    private final Random frames = new Random(1);
    private ScratchFolder scratch;
    private MatchContent content;
    private Path sound;
    private Path faulty;
    private Timeline timeline;

    @Setup
    public void setUp() throws IOException {
        scratch = ScratchFolder.create("perf");
        Workload match = new Workload("match");
        String ending = "if (frame < FRAMES) return;";
        Path changed = Files.writeString(
                scratch.resolve("match.c"),
                match.text().replace(ending, "if (frame == " + PARTING_FRAME + ") sum++; " + ending));
        content = MatchContent.load(match.content());
        sound = scratch.resolve("sound-" + recording);
        faulty = scratch.resolve("faulty-" + recording);
        MatchRecorder.of(content).record(sound, List.of(), LAST_FRAME);
        MatchRecorder.of(MatchContent.load(Workload.BASE_DEFINITIONS, changed)).record(faulty, List.of(), LAST_FRAME);
        timeline = Timeline.open(sound);
    }

    @TearDown
    public void tearDown() throws IOException {
        timeline.close();
        scratch.close();
    }

    @Benchmark
    public MatchState seek() {
        return timeline.stateAt(frames.nextInt(LAST_FRAME + 1));
    }

    @Benchmark
    public Why why() {
        return Why.of(timeline, frames.nextInt(LAST_FRAME + 1), "7", "energy");
    }

    /** Opens both recordings, and writes the whole report. */
    @Benchmark
    public String diff() {
        String report = Differ.diff(sound, faulty).text();
        if (!report.startsWith("Diverged at frame " + PARTING_FRAME)) {
            throw new IllegalStateException(report);
        }
        return report;
    }

    /** What {@link #diff} is held against. */
    @Benchmark
    public Report replay() {
        return Verifier.verify(sound, content);
    }
}
