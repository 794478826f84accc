package dev.fxreplay.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifierTest {
    private static final Field FIELD = Field.named("field");
    private static final long ONE = Values.intBits(1);

    @TempDir
    Path folder;

    @Test
    void positionsWordingAndSnapshotsDoNotCount() {
        Path path = Skirmish.recordWithSnapshots(folder.resolve("a.fxr"), Skirmish.content(), 50, 3);
        try (Recording recording = Recording.open(path)) {
            assertThat(Skirmish.verify(recording, Skirmish.content(-1, 100)).framesMatched())
                    .isEqualTo(51);
        }
    }

    @Test
    void aMismatchHasBothFramesWithTheirOwnPositions() {
        Content changed = Skirmish.content(18, 100);
        List<Event> live = new ArrayList<>();
        Skirmish.play(Skirmish.start(changed, new EventCollector(0, Skirmish.SOURCES, live::add)), 18);
        live.removeIf(event -> event.frame() != 18);
        try (Recording recording = Recording.open(Skirmish.record(folder.resolve("a.fxr"), 30))) {
            Mismatch mismatch = Skirmish.verify(recording, changed).mismatch();
            assertThat(mismatch.live().events()).isEqualTo(live);
            assertThat(mismatch.recorded().events())
                    .isEqualTo(recording.frame(18).events());
        }
    }

    @Test
    void compactRecordingsAreHeldByTheirHashes() {
        Path path = folder.resolve("a.fxr");
        Skirmish.record(
                Skirmish.recorder(path).header(Skirmish.header().withDetail(Detail.COMPACT)), Skirmish.content(), 30);
        try (Recording recording = Recording.open(path)) {
            assertThat(Skirmish.verify(recording, Skirmish.content()).framesMatched())
                    .isEqualTo(31);
            Mismatch mismatch =
                    Skirmish.verify(recording, Skirmish.content(17, 0)).mismatch();
            assertThat(mismatch.live().number()).isEqualTo(17);
        }
    }

    @Test
    void aPartialTraceIsHeldOnlyToWhatItDeclares() {
        Header header = Skirmish.header()
                .withKinds(Set.of(EventKind.INPUT, EventKind.CALL, EventKind.WRITE))
                .withNames(List.of("*Effect", "shine"))
                .withHashes(false);
        Path path = folder.resolve("a.fxr");
        try (Recorder recorder = Recorder.to(path).header(header).start()) {
            Skirmish.play(Skirmish.start(Skirmish.content(), header.filter(recorder)), 30);
            recorder.finish(Ending.STOPPED);
        }
        try (Recording recording = Recording.open(path)) {
            assertThat(recording.header()).isEqualTo(header);
            assertThat(recording.frame(5).events())
                    .filteredOn(event -> !event.kind().closes())
                    .extracting(event -> event.kind() + " " + event.name())
                    .containsOnly("INPUT Shine", "CALL AddEffect", "WRITE shine", "FRAME_END ");
            assertThat(Skirmish.verify(recording, Skirmish.content(17, 0)).framesMatched())
                    .isEqualTo(31);
        }
    }

    private static Consumer<EventSink> call(
            EventKind kind, String name, int object, int effect, String effectName, Object... args) {
        return sink -> {
            Symbol label = effectName == null ? null : Symbol.of(effectName);
            sink.begin(kind, Symbol.of(name), object, effect, label, new Tuple().addAll(Arrays.asList(args)), 0);
            sink.end(Values.NIL, null);
        };
    }

    private static Consumer<EventSink> closedBy(Consumer<EventSink> close) {
        return sink -> {
            sink.begin(EventKind.CALL, Symbol.of("A"), 1, 1, null, new Tuple(), 0);
            close.accept(sink);
        };
    }

    /** Frames that differ from each other in as little as possible, and all have the same hashes. */
    private static List<Consumer<EventSink>> neighbours() {
        List<Consumer<EventSink>> frames = new ArrayList<>();
        frames.add(sink -> {});
        for (EventKind kind : List.of(EventKind.INPUT, EventKind.CALL, EventKind.CALLBACK)) {
            frames.add(call(kind, "A", 1, 1, null));
            frames.add(call(kind, "B", 1, 1, null));
            frames.add(call(kind, "A", 2, 1, null));
            frames.add(call(kind, "A", 1, 0, null));
            frames.add(call(kind, "A", 1, 1, "E"));
            frames.add(call(kind, "A", 1, 1, "F"));
            frames.add(call(kind, "A", 1, 1, null, 0));
            frames.add(call(kind, "A", 1, 1, null, false));
            frames.add(call(kind, "A", 1, 1, null, 0, null));
        }
        frames.add(closedBy(sink -> sink.end(Values.intBits(0), null)));
        frames.add(closedBy(sink -> sink.end(ONE, null)));
        frames.add(closedBy(sink -> sink.fail("", 0)));
        for (Object value : Sampler.values()) {
            frames.add(sink -> sink.write(FIELD, 1, 1, Values.bits(value), value, 0));
        }
        for (int i = 0; i < 2; i++) {
            int n = i;
            frames.add(sink -> sink.write(FIELD, 2 * n, 1, ONE, null, 0));
            frames.add(sink -> sink.write(FIELD, 1, n, ONE, null, 0));
            frames.add(sink -> sink.write(Field.variable(n), 1, 1, ONE, null, 0));
            frames.add(sink -> sink.writeElement(FIELD, 1, 1, new Tuple().addInt(n), ONE, null, 0));
            frames.add(sink -> sink.writeElement(FIELD, 1, 1, new Tuple().addInt(5), Values.intBits(n), null, 0));
            frames.add(sink -> sink.draw(9, n, 0));
            frames.add(sink -> sink.draw(n + 1, 0, 0));
            frames.add(sink -> sink.cue(Symbol.of("A"), n, new Tuple(), 0));
            frames.add(sink -> sink.cue(Symbol.of("B"), 0, new Tuple().addInt(n), 0));
            frames.add(sink -> sink.input(Input.of(0, "A" + n, null)));
            frames.add(sink -> sink.input(Input.of(0, "A0", new ObjectRef(n))));
            frames.add(sink -> sink.input(Input.of(0, "A0", null, n)));
        }
        frames.add(call(EventKind.CALL, "A", 1, 1, null).andThen(call(EventKind.CALL, "A", 1, 1, null)));
        frames.add(closedBy(call(EventKind.CALL, "A", 1, 1, null).andThen(sink -> sink.end(Values.NIL, null))));
        return frames;
    }

    private static boolean passes(Recording recording, Consumer<EventSink> live, int frame, long state, long chain) {
        Verifier verifier = new Verifier(recording.frames(), SourceMap.NONE);
        verifier.next();
        live.accept(verifier.sink());
        verifier.sink().endFrame(frame, state, chain, RecordedFrame.NO_STATE);
        return verifier.mismatch() == null;
    }

    @Test
    void aFramePassesOnlyAgainstItself() {
        List<Consumer<EventSink>> frames = neighbours();
        for (int recorded = 0; recorded < frames.size(); recorded++) {
            Path path = folder.resolve(recorded + ".fxr");
            Consumer<EventSink> original = frames.get(recorded);
            try (Recorder recorder = Skirmish.recorder(path).start()) {
                original.accept(recorder);
                recorder.endFrame(0, 1, 2, RecordedFrame.NO_STATE);
            }
            try (Recording recording = Recording.open(path)) {
                assertThat(IntStream.range(0, frames.size()).filter(i -> passes(recording, frames.get(i), 0, 1, 2)))
                        .containsExactly(recorded);
                assertThat(passes(recording, original, 1, 1, 2)).isFalse();
                assertThat(passes(recording, original, 0, 0, 2)).isFalse();
                assertThat(passes(recording, original, 0, 1, 0)).isFalse();
            }
        }
    }

    @Test
    void aFrameCannotBeSkippedOrAdded() {
        try (Recording recording = Recording.open(Skirmish.record(folder.resolve("a.fxr"), 0))) {
            Verifier skipping = new Verifier(recording.frames(), SourceMap.NONE);
            skipping.next();
            assertThatThrownBy(skipping::next).hasMessage("frame 0 has not been run to its end");
            Verifier done = Skirmish.verify(recording, Skirmish.content());
            assertThatThrownBy(() -> done.sink().endFrame(1, 0, 0, RecordedFrame.NO_STATE))
                    .isInstanceOf(IllegalStateException.class);
        }
    }
}
