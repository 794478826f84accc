package dev.fxreplay.perf.commands;

import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.Differ;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.bisect.Bisector;
import dev.fxreplay.replayer.bisect.Build;
import dev.fxreplay.replayer.html.HtmlReport;
import dev.fxreplay.replayer.inspect.EventFilter;
import dev.fxreplay.replayer.inspect.EventLog;
import dev.fxreplay.replayer.minimize.Minimized;
import dev.fxreplay.replayer.minimize.Minimizer;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.synctest.Findings;
import dev.fxreplay.replayer.synctest.Synctest;
import dev.fxreplay.replayer.trace.Conformance;
import dev.fxreplay.replayer.trace.FrameSource;
import dev.fxreplay.replayer.trace.RuleReport;
import dev.fxreplay.replayer.trace.TraceFormat;
import dev.fxreplay.replayer.trace.Traces;
import dev.fxreplay.script.match.MatchFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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
import org.openjdk.jmh.infra.Blackhole;

/** The Java calls behind the commands, in a warm JVM, on a short and a long match. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 1, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class ReplayerBenchmark {

    @Param({"3000", "30000"})
    public int frames;

    private ScratchFolder scratch;
    private Path folder;
    private List<Path> files;
    private MatchContent content;
    private MatchContent changed;
    private MatchFile match;
    private Path recording;

    @Setup
    public void setUp() throws IOException, InterruptedException {
        scratch = ScratchFolder.create("perf");
        folder = scratch.resolve("battle");
        Inputs.generate(folder, Shape.FRAMES, frames);
        files = List.of(folder.resolve("Hero.c4d"), folder.resolve("battle.c"));
        content = MatchContent.load(files);
        changed = MatchContent.load(folder.resolve("Hero.c4d"), folder.resolve("changed/battle.c"));
        match = MatchFile.read(folder.resolve("battle.match"));
        recording = folder.resolve("a.fxr");
        record();
        exportTrace();
        MatchRecorder.of(changed).record(folder.resolve("b.fxr"), match.inputs(), frames);
    }

    @TearDown
    public void tearDown() throws IOException {
        scratch.close();
    }

    @Benchmark
    public void record() {
        MatchRecorder.of(content).overwrite(true).record(recording, match.inputs(), frames);
    }

    @Benchmark
    public Report verify() {
        return Verifier.verify(recording, content);
    }

    @Benchmark
    public Report diff() {
        return Differ.diff(recording, folder.resolve("b.fxr"));
    }

    @Benchmark
    public long log(Blackhole lines) {
        try (Timeline timeline = Timeline.open(recording)) {
            return EventLog.list(timeline, new EventFilter(), entry -> lines.consume(entry.text()));
        }
    }

    @Benchmark
    public void html() throws IOException {
        try (Timeline timeline = Timeline.open(recording)) {
            HtmlReport.write(folder.resolve("page.html"), timeline);
        }
    }

    @Benchmark
    public void exportTrace() throws IOException {
        try (FrameSource source = FrameSource.open(recording)) {
            Traces.export(source, source.header(), folder.resolve("a.jsonl"), TraceFormat.JSONL, true);
        }
    }

    @Benchmark
    public int importTrace() throws IOException {
        try (FrameSource source = FrameSource.open(folder.resolve("a.jsonl"))) {
            return Traces.record(source, folder.resolve("imported.fxr"), true);
        }
    }

    @Benchmark
    public RuleReport conform() throws IOException {
        try (FrameSource source = FrameSource.open(recording)) {
            return Conformance.checkRules("battle", source);
        }
    }

    @Benchmark
    public Minimized minimize() {
        return Minimizer.minimize(recording, new ContentFinder().using(changed)).orElseThrow();
    }

    @Benchmark
    public Build bisect() throws IOException, InterruptedException {
        return Bisector.of(recording).commits("HEAD", "bad").culprit().orElseThrow();
    }

    @Benchmark
    public void synctest() throws IOException, InterruptedException {
        Findings findings = Synctest.of(files).run(recording);
        if (!findings.passed()) {
            throw new IllegalStateException(findings.text());
        }
    }
}
