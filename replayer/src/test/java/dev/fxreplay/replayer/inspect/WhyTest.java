package dev.fxreplay.replayer.inspect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.Duel;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.sim.event.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WhyTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void leadsFromTheInputToTheWrite(boolean compact) {
        Path path = folder.resolve("duel.fxr");
        Path recording = compact ? Duel.recordCompact(path, 3000) : Duel.record(path, 3000);
        try (Timeline timeline = Timeline.open(recording, new ContentFinder().using(Duel.content(3000)))) {
            assertThat(Why.of(timeline, 30, "knight", "energy").text()).isEqualTo("""
                    energy of knight#2 is 97000 after frame 30

                    Written in frame 24, event 5 (was 98500)
                      frame 5
                        input Curse(knight) on mage#1
                          call AddEffect("Poison", 100, 10, nil, nil) on knight#2
                      frame 24
                        callback Poison.Timer(20) on knight#2 effect 2
                          call DoEnergy(-3000, energy-corrosion, -1) on knight#2
                            callback Shield.Damage(-3000, energy-corrosion, -1) on knight#2 effect 1
                              Shield.Damage returns -1500
                            write energy = 97000 on knight#2
                    """);
        }
    }

    @Test
    void followsOneElementOfAnEffectsVariable() {
        try (Timeline timeline = Timeline.open(Duel.record(folder.resolve("duel.fxr"), 3000))) {
            Why why = Why.of(timeline, 40, "knight", "Poison", "history[1]", 5);

            assertThat(why.value()).isEqualTo(97_000);
            assertThat(why.writes()).extracting(write -> write.event().frame()).containsExactly(24, 5);
        }
    }

    @Test
    void doesNotBlameAnEarlierEffectWithTheSameNumber() {
        List<Input> inputs = new ArrayList<>(Duel.INPUTS);
        inputs.add(Input.of(50, "Curse", Duel.MAGE, Duel.KNIGHT));
        try (Timeline timeline = Timeline.open(Duel.record(folder.resolve("duel.fxr"), 3000, inputs, 70))) {
            assertThat(Why.of(timeline, 70, "knight", "2", "ticks", 9).writes())
                    .extracting(write -> write.event().frame())
                    .containsExactly(69, 59);
            assertThat(Why.of(timeline, 48, "knight", "2", "ticks", 1).text()).contains("is gone", "frame 44");
        }
    }

    @Test
    void aWrongNameGetsTheRightOnes() {
        try (Timeline timeline = Timeline.open(Duel.record(folder.resolve("duel.fxr"), 3000))) {
            assertThatThrownBy(() -> Why.of(timeline, 30, "knight", "enrgy"))
                    .hasMessageContaining("it has alive, energy");
            assertThatThrownBy(() -> Why.of(timeline, 30, "night", "energy")).hasMessageContaining("mage#1, knight#2");
            assertThatThrownBy(() -> Why.of(timeline, 30, "HERO", "energy")).hasMessageContaining("could be any of");
            assertThat(Why.of(timeline, 30, "mage", "damage").text()).contains("is 0 after frame 30, and no event");
        }
    }
}
