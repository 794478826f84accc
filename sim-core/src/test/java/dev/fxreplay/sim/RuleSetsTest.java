package dev.fxreplay.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.AddResult.Outcome;
import dev.fxreplay.sim.value.Args;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two places where the manual and LegacyClonk differ. */
class RuleSetsTest {
    private final List<String> heard = new ArrayList<>();

    private final EffectHandler judge = new EffectHandler() {
        @Override
        public boolean handles(Callback callback) {
            return callback == Callback.EFFECT;
        }

        @Override
        public int effect(Effect effect, String newName, int newNumber, Args parameters) {
            heard.add(newNumber + " " + effect.host().effects().call(newNumber, "Element", Args.NONE));
            return 0;
        }
    };

    private Host globals(Rules rules) {
        Content content = Content.builder()
                .add(EffectType.builder("Shy", 20)
                        .onStart((effect, reason, parameters) -> false)
                        .build())
                .add(EffectType.builder("Flame", 20)
                        .on("Element", (effect, args) -> "fire")
                        .build())
                .resolver((name, scope) -> name.equals("Judge") ? judge : null)
                .build();
        return World.builder(content)
                .settings(Settings.DEFAULT.withRules(rules))
                .start()
                .globals();
    }

    @Test
    void theManualIsTheDefault() {
        assertThat(World.start(Content.of()).rules()).isEqualTo(Rules.MANUAL);
    }

    @ParameterizedTest
    @CsvSource({"MANUAL, 0", "LEGACYCLONK, 1"})
    void aRefusedStartGivesZeroOrTheDeadEffectsNumber(Rules rules, int result) {
        Host globals = globals(rules);
        assertThat(globals.effects().add("Shy", 20, 0, null, null, Args.NONE)).isEqualTo(result);
        assertThat(globals.effects().count("*", 0)).isZero();
        assertThat(globals.addEffect("Shy", 20, 0)).isEqualTo(new AddResult(Outcome.REFUSED, null));
    }

    @ParameterizedTest
    @CsvSource({"MANUAL, 2 fire", "LEGACYCLONK, 0 null"})
    void onlyTheManualLetsAJudgeQuestionTheNewcomer(Rules rules, String answer) {
        Host globals = globals(rules);
        globals.addEffect("Judge", 100, 0);
        globals.addEffect("Flame", 20, 0);
        globals.effects().check("Flame", 20, 0, Args.NONE);
        assertThat(heard).containsExactly(answer, "0 null");
    }
}
