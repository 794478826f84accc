package dev.fxreplay.perf;

import dev.fxreplay.fuzzer.Fuzzer;
import dev.fxreplay.fuzzer.Spellbook;
import dev.fxreplay.script.Contents;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Fuzzer matches a second on one core, on a book of ten script spells. Each is made up, played for 2,000 frames with 20
 * moves of one or more inputs, and judged by all invariants. Control matches take time but are not counted.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 5, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class FuzzBenchmark {
    private static final List<String> SPELLS =
            List.of("GLOW", "SHDW", "HAST", "MIRE", "WARD", "TONC", "FETH", "LEAP", "PHNX", "EMBR");

    private Spellbook book;
    private long seed;

    @Setup
    public void setUp() {
        Path books = Workload.ROOT.resolve("fixtures/spellbooks");
        Fuzzer fuzzer = Fuzzer.of(Contents.load(List.of(books.resolve("Mage.c4d"), books.resolve("Mended.c4d")), true));
        SPELLS.forEach(fuzzer::spell);
        book = fuzzer.spellbook();
    }

    @Benchmark
    public void match() {
        book.check(book.randomMatch(seed++, 20, 2_000));
    }
}
