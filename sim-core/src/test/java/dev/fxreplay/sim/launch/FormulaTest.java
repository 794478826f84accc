package dev.fxreplay.sim.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaTest {
    /** Spell 12, at index 3, whose every draw is half its bound. */
    private static final Formula.Scope SCOPE = new Formula.Scope() {
        @Override
        public int owner() {
            return 12;
        }

        @Override
        public Object field(String key) {
            return Map.of("_scale", 2, "_tint", "red", "_step3", 7).get(key);
        }

        @Override
        public int index() {
            return 3;
        }

        @Override
        public long random(long bound) {
            return bound / 2;
        }
    };

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            getRandomF(0.5,3.5) => 2
            getRandom(10, 12) => 11
            getRandom(12, 10) => 11
            %%._scale*3.5 => 7
            %%._SCALE + %%._missing => 2
            1 + 2 * 3 - -4 / 8 => 7.5
            17 % 5 => 2
            17 %%%._scale => 1
            %%._scale > 1 && !%%._missing ? 'big' : ~~ => big
            %%._tint $= "RED" ? ~0 : 1 => ~0
            'spell %%, ring ##' => spell 12, ring 3
            1## + 0.## => 13.3
            %%._step## + %%._step[## - 0] => 14
            1 / 3 SPC 2 @ 5 => 0.3333333 25
            mClamp(mPow(2, ##), 0, 5); => 5
            getWord('4 5 6', 1) * 2 => 10
            """)
    void evaluates(String text, String result) {
        assertThat(Scalars.text(Formula.parse(text).evaluate(SCOPE))).isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            1 + => 3 => expected a value before the end
            (1 => 2 => expected ')'
            1 2 => 2 => expected an operator
            2 * random(1) => 4 => there is no function random
            getRandomF(1) => 0 => takes 2 arguments, not 1
            _scale * 2 => 0 => %%._scale
            'open => 0 => no closing quote
            """)
    void saysWhereItIsWrong(String text, int offset, String reason) {
        assertThatThrownBy(() -> Formula.parse(text))
                .hasMessageContaining(reason)
                .extracting("offset")
                .isEqualTo(offset);
    }

    @Test
    void refusesWhatIsTooDeepOrTooLong() {
        assertThatThrownBy(() -> Formula.parse("(".repeat(500) + "1")).hasMessageContaining("nests at most");
        assertThatThrownBy(() -> Formula.parse("1+".repeat(5000) + "1"))
                .hasMessageContaining("at most 2000 characters");
    }
}
