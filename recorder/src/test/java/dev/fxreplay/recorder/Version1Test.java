package dev.fxreplay.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Values;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Recordings of format version 1, which every release must read. Never write them again. */
class Version1Test {
    private static final Path FOLDER = Path.of(System.getProperty("fxreplay.root"), "recorder/src/test/version1");

    private static int framesMatched(Recording recording, BiConsumer<Integer, EventSink> match) {
        Verifier verifier = new Verifier(recording.frames(), SourceMap.NONE);
        for (RecordedFrame frame = verifier.next(); frame != null; frame = verifier.next()) {
            match.accept(frame.number(), verifier.sink());
        }
        return verifier.framesMatched();
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "full.fxr"})
    void aFullRecordingSaysAllThatItSaid(String name) throws IOException {
        assertThat(Skirmish.events(FOLDER.resolve(name))).isEqualTo(Sampler.events());
        try (Recording recording = Recording.open(FOLDER.resolve(name))) {
            assertThat(recording.header()).isEqualTo(Sampler.header(FOLDER.toRealPath()));
            assertThat(recording.ending()).isEqualTo(Sampler.ENDING);
            assertThat(recording.snapshotAtOrBefore(2)).isEqualTo(Sampler.SNAPSHOT);
            assertThat(framesMatched(recording, Sampler::tell)).isEqualTo(Sampler.FRAMES);
        }
    }

    @Test
    void aCompactRecordingVerifies() {
        try (Recording recording = Recording.open(FOLDER.resolve("compact.fxr"))) {
            assertThat(recording.header().detail()).isEqualTo(Detail.COMPACT);
            assertThat(framesMatched(recording, Sampler::tell)).isEqualTo(Sampler.FRAMES);
        }
    }

    /** A frame in several parts, one of them in pieces and followed by a restart of the tables. */
    static void tellLarge(int frame, EventSink sink) {
        Field field = Field.named("value");
        for (int i = 0; i < 100_000; i++) {
            Object value = i == 50_000 ? "€".repeat(400_000) : i % 3;
            sink.write(field, 1, 0, Values.bits(value), value, 0);
        }
        sink.endFrame(frame, 1, 2, RecordedFrame.NO_STATE);
    }

    @Test
    void aLargeFrameVerifies() {
        try (Recording recording = Recording.open(FOLDER.resolve("large.fxr"))) {
            assertThat(framesMatched(recording, Version1Test::tellLarge)).isEqualTo(1);
        }
    }
}
