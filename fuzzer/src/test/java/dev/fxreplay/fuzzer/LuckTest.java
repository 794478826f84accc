package dev.fxreplay.fuzzer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.value.IntField;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LuckTest {
    private static final IntField SPEED = IntField.named("speed");

    @ParameterizedTest
    @CsvSource({"1, false", "3, true"})
    void aFindingSaysWhetherItNeedsCertainDraws(int oneIn, boolean needsLuck) {
        EffectType forgetful = EffectType.builder("Haste", 150)
                .interval(10)
                .whileActive((effect, parameters) -> effect.host().add(SPEED, 5), effect -> {
                    if (effect.world().random(oneIn) != 0) {
                        effect.host().add(SPEED, -5);
                    }
                })
                .build();
        Content content = Content.builder()
                .add(Definition.living("HERO", 100))
                .add(forgetful)
                .add(Playbook.EMPTY.restores(SPEED.field()))
                .build();

        assertThat(Fuzzer.of(content).runs(20).run().findings())
                .filteredOn(finding -> finding.invariant() == Invariant.RESTORE)
                .singleElement()
                .matches(finding -> finding.needsLuck() == needsLuck);
    }
}
