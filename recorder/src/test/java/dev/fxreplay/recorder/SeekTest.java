package dev.fxreplay.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SeekTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"journal", "a.fxr"})
    void aLongMatchGetsSnapshotsToResumeFrom(String name) {
        try (Recording recording = Recording.open(Skirmish.record(folder.resolve(name), 3000))) {
            assertThat(recording.checkpoints()).anyMatch(checkpoint -> !checkpoint.hasSnapshot());
            Snapshot snapshot = recording.snapshotAtOrBefore(3000);
            assertThat(recording.snapshotAtOrBefore(snapshot.frame())).isEqualTo(snapshot);
            assertThat(recording.snapshotAtOrBefore(100)).isNull();

            Verifier verifier = new Verifier(recording.framesFrom(snapshot.frame() + 1), SourceMap.NONE);
            World world = World.builder(Skirmish.content())
                    .settings(Skirmish.SETTINGS)
                    .sink(verifier.sink())
                    .resume(snapshot);
            for (RecordedFrame frame = verifier.next(); frame != null; frame = verifier.next()) {
                frame.inputs().forEach(world::submit);
                world.step();
            }
            assertThat(verifier.framesMatched()).isPositive().isEqualTo(3000 - snapshot.frame());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "a.fxr"})
    void everyFrameIsReachedDirectly(String name) {
        Path path = Skirmish.recordWithSnapshots(folder.resolve(name), Skirmish.content(), 30, 10);
        try (Recording recording = Recording.open(path)) {
            for (RecordedFrame frame : recording.frames()) {
                assertThat(recording.frame(frame.number()).events()).isEqualTo(frame.events());
                Snapshot snapshot = recording.snapshotAtOrBefore(frame.number());
                assertThat(snapshot == null ? 0 : snapshot.frame()).isEqualTo(frame.number() / 10 * 10);
            }
            assertThatThrownBy(() -> recording.frame(31)).hasMessageEndingWith("its frames are 0 to 30");
        }
    }

    @Test
    void findsWhereTwoRecordingsPartWhereverTheirCheckpointsAre() {
        Path good = Skirmish.recordWithSnapshots(folder.resolve("good.fxr"), Skirmish.content(), 40, 6);
        for (int fault : new int[] {1, 5, 6, 7, 12, 13, 28, 29, 35, 36}) {
            Path bad = folder.resolve(fault + ".fxr");
            Skirmish.recordWithSnapshots(bad, Skirmish.content(fault, 0), 35, 4);
            try (Recording a = Recording.open(good);
                    Recording b = Recording.open(bad)) {
                assertThat(List.of(a.firstDifference(b), b.firstDifference(a))).containsOnly(fault > 35 ? -1 : fault);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "a.fxr"})
    void aRecordingCanJoinARunningMatch(String name) throws IOException {
        World world = Skirmish.start(Skirmish.content(), new EventSink() {});
        Skirmish.play(world, 9);
        Snapshot start = world.snapshot();
        Path late = folder.resolve(name);
        try (Recorder recorder = Skirmish.recorder(late).start()) {
            recorder.snapshot(start);
            world.listen(recorder);
            Skirmish.play(world, 20);
            recorder.finish(Ending.STOPPED);
        }
        if (Files.isDirectory(late)) {
            Files.delete(late.resolve(JournalReader.CHECKPOINT_FILE));
        }
        try (Recording recording = Recording.open(late);
                Recording whole = Recording.open(Skirmish.record(folder.resolve("whole.fxr"), 30))) {
            Recorder.to(folder.resolve("full.fxr")).copy(recording);
            Recorder.to(folder.resolve("compact.fxr"))
                    .header(recording.header().withDetail(Detail.COMPACT))
                    .copy(recording);
            for (String each : List.of(name, "full.fxr", "compact.fxr")) {
                try (Recording copy = Recording.open(folder.resolve(each))) {
                    assertThat(List.of(copy.firstFrame(), copy.lastFrame())).containsExactly(10, 20);
                    assertThat(copy.snapshotAtOrBefore(15)).isEqualTo(start);
                    assertThat(copy.snapshotAtOrBefore(8)).isNull();
                    assertThat(whole.firstDifference(copy)).isEqualTo(-1);
                }
            }
        }
    }

    @Test
    @Timeout(60)
    void followsALiveJournalToItsEnd() throws Exception {
        Path path = folder.resolve("journal");
        try (Recorder recorder = Skirmish.recorder(path).start();
                Recording recording = Recording.open(path)) {
            CompletableFuture<List<Event>> followed = CompletableFuture.supplyAsync(() -> {
                List<Event> events = new ArrayList<>();
                recording.follow(0).forEach(frame -> events.addAll(frame.events()));
                return events;
            });
            World world = Skirmish.start(Skirmish.content(), recorder);
            for (int frame = 0; frame <= 60; frame++) {
                Skirmish.play(world, frame);
                assertThat(recording.lastFrame()).isEqualTo(frame);
                Thread.sleep(1);
            }
            assertThatThrownBy(recording::requireComplete).hasMessageContaining("still being written");
            assertThat(followed).isNotDone();
            recorder.finish(Ending.GAME_OVER);
            assertThat(followed.get()).isEqualTo(Skirmish.events(60));
            assertThat(recording.ending()).isEqualTo(Ending.GAME_OVER);
        }
    }
}
