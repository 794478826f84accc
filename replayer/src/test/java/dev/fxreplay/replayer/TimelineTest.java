package dev.fxreplay.replayer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.replayer.report.StateView;
import dev.fxreplay.replayer.state.EffectState;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.ObjectName;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimelineTest {
    @TempDir
    Path folder;

    private static List<JsonNode> described(MatchState state) {
        return Stream.concat(Stream.of(state.world()), state.objects().stream())
                .<JsonNode>map(object -> StateView.json(object, state))
                .toList();
    }

    private static List<Input> brawl(long seed) {
        Random random = new Random(seed);
        List<Input> inputs = new ArrayList<>();
        for (int frame = 0; frame < 150; frame++) {
            ObjectName target = new ObjectName("hero" + random.nextInt(3));
            inputs.add(
                    switch (random.nextInt(12)) {
                        case 0, 1 -> Duel.spawn(frame, target.name());
                        case 2, 3, 4 -> Input.of(frame, "AddEffect", target, "Poison", 1 + random.nextInt(300), 3);
                        case 5, 6 -> Input.of(frame, "AddEffect", target, "Shield", 1 + random.nextInt(300), 20);
                        case 7 -> Input.of(frame, "RemoveEffect", target, "*", random.nextInt(2));
                        case 8 -> Input.of(frame, "Incinerate", target);
                        case 9 -> Input.of(frame, "Kill", target);
                        case 10 -> Input.of(frame, "SetAlive", target, true);
                        default -> Input.of(frame, "RemoveObject", target);
                    });
        }
        return inputs;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void theStateAtEveryFrameIsThatOfTheLiveMatch(long seed) {
        Content content = Duel.content(3000);
        List<Input> inputs = brawl(seed);
        List<List<JsonNode>> expected = new ArrayList<>();
        Path full = folder.resolve("full.fxr");
        try (Recorder recorder = MatchRecorder.of(content).open(full)) {
            World world = World.builder(content).sink(recorder).start();
            for (int frame = 0; frame < 160; frame++) {
                world.play(inputs, frame);
                expected.add(described(MatchState.of(world.snapshot())));
                if (frame % 37 == 36) {
                    recorder.snapshot(world.snapshot());
                }
            }
            recorder.finish(Ending.STOPPED);
        }
        Path compact = folder.resolve("compact.fxr");
        MatchRecorder.of(content).compact(true).record(compact, inputs, 159);

        try (Timeline recorded = Timeline.open(full);
                Timeline replayed = Timeline.open(compact, new ContentFinder().using(content))) {
            for (int frame = 159; frame >= 0; frame--) {
                assertThat(described(recorded.stateAt(frame)))
                        .as("frame %d", frame)
                        .isEqualTo(expected.get(frame));
                assertThat(described(replayed.stateAt(frame)))
                        .as("frame %d", frame)
                        .isEqualTo(expected.get(frame));
                assertThat(replayed.eventsOf(frame)).isEqualTo(recorded.eventsOf(frame));
            }
        }
    }

    @Test
    void aCompactRecordingIsNotAnsweredByOtherContent() {
        Path compact = Duel.recordCompact(folder.resolve("compact.fxr"), 3000);
        try (Timeline timeline = Timeline.open(compact, new ContentFinder().using(Duel.content(4000)))) {
            assertThatThrownBy(() -> timeline.stateAt(30)).isInstanceOf(NotReproducedException.class);
            assertThat(timeline.stateAt(13).object(2).get("energy")).isEqualTo(100_000);
        }
    }

    @Test
    void aFrameOutsideTheRecordingIsRefused() {
        try (Timeline timeline = Timeline.open(Duel.record(folder.resolve("a.fxr"), 3000))) {
            assertThatThrownBy(() -> timeline.stateAt(61)).hasMessageContaining("has frames 0 to 60");
        }
    }

    @Test
    void aTraceWithoutWritesShowsTheStacksThatItsCallsImply() {
        Path trace = Duel.recordTrace(
                folder.resolve("trace.fxr"),
                3000,
                EventKind.INPUT,
                EventKind.CALL,
                EventKind.CALLBACK,
                EventKind.RETURN);
        try (Timeline timeline = Timeline.open(trace)) {
            MatchState poisoned = timeline.stateAt(20);
            assertThat(StateView.text(poisoned.object(2), poisoned, false)).isEqualTo("""
                    knight#2 (HERO)
                      effect 1 Shield: priority 200, age 19
                      effect 2 Poison: priority 100, interval 10, age 16
                    """);
            assertThat(timeline.stateAt(44).object(2).effects())
                    .extracting(EffectState::name)
                    .containsExactly("Shield");
        }
    }
}
