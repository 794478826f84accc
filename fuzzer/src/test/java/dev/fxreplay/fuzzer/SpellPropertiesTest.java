package dev.fxreplay.fuzzer;

import static dev.fxreplay.fuzzer.JavaSpells.HASTE;
import static dev.fxreplay.fuzzer.JavaSpells.HERO;
import static dev.fxreplay.fuzzer.JavaSpells.SLOW;
import static dev.fxreplay.fuzzer.JavaSpells.SPEED;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Playbook;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomGenerator;

class SpellPropertiesTest {
    static final Spellbook BOOK = Fuzzer.of(Content.builder()
                    .add(HERO)
                    .add(HASTE)
                    .add(SLOW)
                    .add(Playbook.EMPTY.restores(SPEED.field()))
                    .build())
            .spellbook();

    @Provide
    Arbitrary<Match> matches() {
        return SpellArbitraries.matches(BOOK);
    }

    @Property(seed = "1", tries = 300)
    void spellsStack(@ForAll("matches") Match match) {
        BOOK.check(match);
    }

    @Example
    void theSameMatchesCatchAFaultyEffect() {
        Spellbook faulty = Fuzzer.of(
                        JavaSpells.with(JavaSpells.STUBBORN_HASTE, SLOW).build())
                .spellbook();
        RandomGenerator<Match> matches = SpellArbitraries.matches(faulty).generator(100);

        assertThatThrownBy(() -> matches.stream(new Random(1)).limit(100).forEach(match -> faulty.check(match.value())))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("Haste", "speed is", "1 add hero Haste 160 200");
    }
}
