package dev.fxreplay.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    @TempDir
    Path folder;

    @BeforeEach
    void resolveLinks() throws IOException {
        folder = folder.toRealPath();
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "with space.FXR"})
    void keepsEveryEventOfAMatch(String name) {
        Path path = Skirmish.record(folder.resolve(name), 100);
        List<Event> live = Skirmish.events(100);
        assertThat(Skirmish.events(path)).isEqualTo(live);
        try (Recording recording = Recording.open(path)) {
            assertThat(Recording.isRecording(path)).isTrue();
            assertThat(recording.isArchive()).isEqualTo(!name.equals("journal"));
            assertThat(List.of(recording.firstFrame(), recording.lastFrame())).containsExactly(0, 100);
            assertThat(recording.ending()).isEqualTo(Ending.STOPPED);
            assertThat(recording.inputs())
                    .hasSize(21)
                    .endsWith(Skirmish.inputsOf(100).get(0));
            assertThat(recording.frame(40).eventCount())
                    .isEqualTo(live.stream().filter(e -> e.frame() == 40).count());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "a.fxr"})
    void keepsEveryKindOfValue(String name) {
        Path path = Sampler.record(folder.resolve(name), Detail.FULL);
        assertThat(Skirmish.events(path)).isEqualTo(Sampler.events());
        try (Recording recording = Recording.open(path)) {
            assertThat(recording.header()).isEqualTo(Sampler.header(folder));
            assertThat(recording.ending()).isEqualTo(Sampler.ENDING);
            assertThat(recording.frame(1).snapshot()).isEqualTo(Sampler.SNAPSHOT);
            assertThat(recording.frame(2).snapshot()).isNull();
            assertThat(recording.frame(2).inputs().get(0).args()).isEqualTo(Sampler.values());
            assertThat(recording.frame(2).inputs().get(0).args().get(9)).isSameAs("HERO");
        }
    }

    @Test
    void decodedFieldsKnowTheirInitialValue() {
        Set<Field> fields = new HashSet<>();
        try (Recording recording = Recording.open(Sampler.record(folder.resolve("a.fxr"), Detail.FULL))) {
            recording.frame(0).decode(new EventSink() {
                @Override
                public void write(Field field, int object, int effect, long bits, Object ref, int site) {
                    fields.add(field);
                }
            });
        }
        assertThat(fields)
                .containsExactlyInAnyOrder(
                        Field.named("value"), IntField.named("count", -1).field());
    }

    @Test
    void compactKeepsInputsAndHashesOnly() {
        try (Recording recording = Recording.open(Sampler.record(folder.resolve("a.fxr"), Detail.COMPACT))) {
            RecordedFrame frame = recording.frame(2);
            assertThat(frame.inputs()).hasSize(1);
            assertThat(frame.events()).extracting(Event::kind).containsExactly(EventKind.FRAME_END);
            assertThat(List.of(frame.stateHash(), frame.chainHash())).containsExactly(-2L, 4L);
            assertThat(recording.header().content().files().get(0).embedded()).isNull();
        }
    }

    @Test
    void aFrameTravelsOnItsOwn() {
        try (Recording recording = Recording.open(Sampler.record(folder.resolve("a.fxr"), Detail.FULL))) {
            RecordedFrame frame = recording.frame(2);
            byte[] bytes = frame.toBytes();
            assertThat(RecordedFrame.fromBytes(bytes).events()).isEqualTo(frame.events());
            assertThat(RecordedFrame.fromBytes(bytes).inputs()).isEqualTo(frame.inputs());
            bytes[20]++;
            assertThatThrownBy(() -> RecordedFrame.fromBytes(bytes)).isInstanceOf(RecordingException.class);
        }
    }

    /** Frame 1 is too large to be kept in memory, restarts its tables on the way, and has an event of megabytes. */
    private static void tellLarge(int frame, EventSink sink, int oddOne) {
        Field field = Field.named("text");
        for (int i = 0; i < (frame == 1 ? 12_000 : 1); i++) {
            String text = i + (i == oddOne ? "?" : "!").repeat(i == 77 ? 900_000 : 700);
            sink.write(field, i, 0, Values.bits(text), text, 0);
        }
        sink.input(Input.of(frame, "Last", null));
        sink.endFrame(frame, 1, 1, RecordedFrame.NO_STATE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "a.fxr"})
    void aLargeFrameSpansExcerpts(String name) {
        List<Event> expected = new ArrayList<>();
        try (Recorder recorder = Skirmish.recorder(folder.resolve(name)).start()) {
            for (int frame = 0; frame < 3; frame++) {
                tellLarge(frame, recorder.and(new EventCollector(frame, SourceMap.NONE, expected::add)), -1);
            }
            recorder.finish(Ending.STOPPED);
        }
        Path copy = folder.resolve("copy.fxr");
        try (Recording recording = Recording.open(folder.resolve(name))) {
            assertThat(recording.inputs()).hasSize(3);
            Recorder.to(copy).copy(recording);
            Verifier verifier = new Verifier(recording.framesFrom(1), SourceMap.NONE);
            verifier.next();
            tellLarge(1, verifier.sink(), 11_000);
            List<Event> live = verifier.mismatch().live().events();
            assertThat(IntStream.range(0, live.size()).filter(i -> !live.get(i).equals(expected.get(i + 2))))
                    .containsExactly(11_000);
        }
        assertThat(Skirmish.events(copy).equals(expected)).isTrue();
    }

    @Test
    void refusesFramesOutOfOrderAndUnclosedEvents() {
        try (Recorder recorder = Recorder.to(folder.resolve("a.fxr")).start()) {
            recorder.endFrame(5, 0, 0, RecordedFrame.NO_STATE);
            assertThatThrownBy(() -> recorder.endFrame(7, 0, 0, RecordedFrame.NO_STATE))
                    .hasMessage("frame 7 cannot follow frame 5");
            recorder.begin(EventKind.CALL, Symbol.of("Open"), 0, 0, null, new Tuple(), 0);
            assertThatThrownBy(() -> recorder.endFrame(6, 0, 0, RecordedFrame.NO_STATE))
                    .hasMessageContaining("not every begin");
        }
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        Symbol name = Symbol.of("AddEffect");
        Field field = Field.named("value");
        Tuple args = new Tuple().add("Glow").addInt(200).add(new ObjectRef(4));
        try (Recorder recorder = Skirmish.recorder(folder.resolve("journal")).start()) {
            int quietFrames = 0;
            for (int frame = 0; frame < 1000; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                recorder.begin(EventKind.CALL, name, 1, 0, null, args, 1);
                recorder.write(field, 1, 2, Values.intBits(frame), null, 2);
                recorder.end(Values.TRUE, null);
                recorder.endFrame(frame, frame, frame, RecordedFrame.NO_STATE);
                quietFrames += threads.getCurrentThreadAllocatedBytes() == before ? 1 : 0;
            }
            assertThat(quietFrames).isGreaterThan(950);
        }
    }
}
