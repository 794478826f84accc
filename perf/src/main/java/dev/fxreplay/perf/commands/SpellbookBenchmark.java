package dev.fxreplay.perf.commands;

import dev.fxreplay.fuzzer.FuzzReport;
import dev.fxreplay.fuzzer.Fuzzer;
import dev.fxreplay.fuzzer.Spellbook;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.script.Contents;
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

/** The fuzzer on a small and a large book of spells that all tint their caster, in a warm JVM. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 2)
@Measurement(iterations = 1, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class SpellbookBenchmark {

    @Param({"10", "100"})
    public int spells;

    private ScratchFolder scratch;
    private Contents contents;

    @Setup
    public void setUp() throws IOException, InterruptedException {
        scratch = ScratchFolder.create("perf");
        Path folder = scratch.resolve("book");
        Inputs.generate(folder, Shape.SPELLS, spells);
        contents = Contents.load(List.of(folder.resolve("Hero.c4d"), folder.resolve("Spells.c4d")), true);
    }

    @TearDown
    public void tearDown() throws IOException {
        scratch.close();
    }

    @Benchmark
    public Spellbook survey() {
        return Fuzzer.of(contents).spellbook();
    }

    /** Each spell, each pair, and the random matches after them. */
    @Benchmark
    public FuzzReport run() {
        return Fuzzer.of(contents).run();
    }
}
