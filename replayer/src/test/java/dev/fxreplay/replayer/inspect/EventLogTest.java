package dev.fxreplay.replayer.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.replayer.Duel;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventLogTest {
    @TempDir
    Path folder;

    private List<String> log(EventFilter filter) {
        List<String> lines = new ArrayList<>();
        Path recording = folder.resolve("duel.fxr");
        try (Timeline timeline = Timeline.open(Files.exists(recording) ? recording : Duel.record(recording, 3000))) {
            EventLog.list(timeline, filter, entry -> lines.add(entry.text().replaceAll(" +", " ")));
        }
        return lines;
    }

    @Test
    void listsAFrameWithNamesAndNumbers() {
        assertThat(log(new EventFilter().frames(14, 14)))
                .containsExactly(
                        "14.0 callback Poison.Timer(10) on knight#2 effect 2",
                        "14.1 write ticks = 1 on knight#2 effect 2 (Poison)",
                        "14.2 call DoEnergy(-3000, energy-corrosion, -1) on knight#2",
                        "14.3 callback Shield.Damage(-3000, energy-corrosion, -1) on knight#2 effect 1",
                        "14.4 Shield.Damage returns -1500",
                        "14.5 write energy = 98500 on knight#2",
                        "14.6 DoEnergy returns -1500",
                        "14.7 write history[0] = 98500 on knight#2 effect 2 (Poison)",
                        "14.8 Poison.Timer returns 0");
    }

    @Test
    void filtersByReasonAndKeepsTheReturnsOfWhatPasses() {
        assertThat(log(new EventFilter().reason("removed")))
                .extracting(line -> line.substring(line.indexOf(' ') + 1))
                .containsExactly("callback Poison.Stop(removed) on knight#2 effect 2", "Poison.Stop returns 0");
    }

    @Test
    void filtersCombine() {
        assertThat(log(new EventFilter().cause("corrosion").kind("call"))).hasSize(4);
        assertThat(log(new EventFilter().cause("fire"))).isEmpty();
        assertThat(log(new EventFilter().effect("Poi*").kind("call")))
                .singleElement()
                .asString()
                .contains("AddEffect");
        assertThat(log(new EventFilter().object("mage").kind("input")))
                .containsExactly("5.0 input Curse(knight) on mage#1");
        assertThat(log(new EventFilter().object("#2").name("energy").frames(20, 40)))
                .hasSize(2);
        assertThat(log(new EventFilter().kind("frame-end").frames(58, 1000))).hasSize(3);
    }

    @Test
    void anUnknownWordListsTheKnownOnes() {
        assertThatThrownBy(() -> new EventFilter().reason("dead"))
                .hasMessageContaining("removed, suspended, deleted, died");
    }

    @Test
    void followsAJournalWhileItIsWritten() {
        Path journal = folder.resolve("live");
        Content content = Duel.content(3000);
        List<Integer> frames = new ArrayList<>();
        try (Recorder recorder = MatchRecorder.of(content).open(journal)) {
            World world = World.builder(content).sink(recorder).start();
            world.play(Duel.INPUTS, 3);
            // Each frame that is read lets the match run one more.
            BooleanSupplier playOn = () -> {
                if (world.nextFrame() <= Duel.LAST_FRAME) {
                    world.play(Duel.INPUTS, world.nextFrame());
                    if (world.frame() == Duel.LAST_FRAME) {
                        recorder.finish(Ending.STOPPED);
                    }
                }
                return true;
            };
            try (Timeline timeline = Timeline.open(journal)) {
                EventFilter filter =
                        new EventFilter().name("Timer").kind("callback").object("knight");
                EventLog.list(
                        timeline,
                        filter,
                        true,
                        entry -> frames.add(entry.event().frame()),
                        playOn);
            }
        }
        assertThat(frames).containsExactly(14, 24, 34, 44);
    }
}
