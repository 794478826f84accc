package dev.fxreplay.perf;

import com.google.protobuf.InvalidProtocolBufferException;
import dev.fxreplay.recorder.Durability;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.RecordedFrame;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.recorder.schema.Command;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptAppender;
import net.openhft.chronicle.queue.ExcerptTailer;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueueBuilder;
import net.openhft.chronicle.wire.DocumentContext;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * The journal beside the usual way, one generated message an excerpt, on the same events. An operation is one call,
 * callback or write; the journal also stores and reads the returns. Neither side forces to disk.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(JournalBenchmark.TAPE * JournalBenchmark.ROUNDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class JournalBenchmark {
    static final int TAPE = 2000;
    static final int ROUNDS = 1000;

    /** All events of the {@code match} workload, or only its calls, which the journal packs least. */
    @Param({"all", "calls"})
    public String events;

    private EventTape tape;
    private ScratchFolder scratch;

    /** A journal to read. */
    @State(Scope.Benchmark)
    public static class Journal {
        Path path;

        @Setup
        public void setUp(JournalBenchmark benchmark) {
            path = benchmark.writeJournal(benchmark.scratch.path().resolve("journal"));
        }
    }

    /** A queue of single messages to read. */
    @State(Scope.Benchmark)
    public static class Usual {
        Path path;

        @Setup
        public void setUp(JournalBenchmark benchmark) {
            path = benchmark.writeUsual(benchmark.scratch.path().resolve("usual"));
        }
    }

    /** A new folder for each write, whose removal is not timed. */
    @State(Scope.Benchmark)
    public static class Empty {
        ScratchFolder folder;

        @Setup(Level.Invocation)
        public void setUp() throws IOException {
            folder = ScratchFolder.create("perf");
        }

        @TearDown(Level.Invocation)
        public void tearDown() throws IOException {
            folder.close();
        }
    }

    @Setup
    public void setUp() throws IOException {
        tape = new EventTape(TAPE, events.equals("calls"));
        scratch = ScratchFolder.create("perf");
    }

    @TearDown
    public void tearDown() throws IOException {
        scratch.close();
    }

    @Benchmark
    public Path writeJournal(Empty empty) {
        return writeJournal(empty.folder.path().resolve("journal"));
    }

    private Path writeJournal(Path path) {
        try (Recorder recorder =
                Recorder.to(path).snapshots(false).durability(Durability.NEVER).start()) {
            int frame = 0;
            for (int round = 0; round < ROUNDS; round++) {
                frame = tape.play(recorder, frame);
            }
            recorder.finish(Ending.STOPPED);
        }
        return path;
    }

    @Benchmark
    public Path writeUsual(Empty empty) {
        return writeUsual(empty.folder.path().resolve("usual"));
    }

    private Path writeUsual(Path path) {
        try (ChronicleQueue queue = SingleChronicleQueueBuilder.binary(path).build();
                ExcerptAppender appender = queue.createAppender()) {
            for (int round = 0; round < ROUNDS; round++) {
                tape.play(message -> {
                    try (DocumentContext document = appender.writingDocument()) {
                        Objects.requireNonNull(document.wire()).bytes().write(message.toByteArray());
                    }
                });
            }
        }
        return path;
    }

    @Benchmark
    public void readJournal(Journal journal, Blackhole blackhole) {
        Summing sum = new Summing();
        try (Recording recording = Recording.open(journal.path)) {
            for (RecordedFrame frame : recording.frames()) {
                frame.decode(sum);
            }
        }
        blackhole.consume(sum.total);
        checkCount(sum.count);
    }

    @Benchmark
    public void readUsual(Usual usual, Blackhole blackhole) throws InvalidProtocolBufferException {
        long total = 0;
        int count = 0;
        try (ChronicleQueue queue = SingleChronicleQueueBuilder.binary(usual.path)
                        .readOnly(true)
                        .build();
                ExcerptTailer tailer = queue.createTailer()) {
            for (Command message = next(tailer); message != null; message = next(tailer)) {
                total += message.getName() + message.getObject() + message.getEffect();
                for (int i = 0; i < message.getArgsCount(); i++) {
                    total += message.getArgs(i);
                }
                count++;
            }
        }
        blackhole.consume(total);
        checkCount(count);
    }

    private static @Nullable Command next(ExcerptTailer tailer) throws InvalidProtocolBufferException {
        try (DocumentContext document = tailer.readingDocument()) {
            if (!document.isPresent()) {
                return null;
            }
            var bytes = Objects.requireNonNull(document.wire()).bytes();
            byte[] data = new byte[(int) bytes.readRemaining()];
            bytes.read(data);
            return Command.parseFrom(data);
        }
    }

    private static void checkCount(int count) {
        if (count != TAPE * ROUNDS) {
            throw new IllegalStateException("read " + count + " events, not " + TAPE * ROUNDS);
        }
    }

    /** Uses all that it hears, so that none of the decoding can be optimised away. */
    private static final class Summing implements EventSink {
        long total;
        int count;

        @Override
        public void begin(
                EventKind kind,
                Symbol name,
                int object,
                int effect,
                @Nullable Symbol effectName,
                Tuple args,
                int site) {
            total += name.key() + object + effect;
            for (int i = 0; i < args.size(); i++) {
                total += args.bits(i);
            }
            count++;
        }

        @Override
        public void end(long resultBits, @Nullable Object resultRef) {
            total += resultBits;
        }

        @Override
        public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
            total += field.key() + object + effect + bits;
            count++;
        }
    }
}
