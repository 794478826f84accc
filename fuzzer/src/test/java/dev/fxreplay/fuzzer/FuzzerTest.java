package dev.fxreplay.fuzzer;

import static dev.fxreplay.fuzzer.JavaSpells.HASTE;
import static dev.fxreplay.fuzzer.JavaSpells.SLOW;
import static dev.fxreplay.fuzzer.JavaSpells.SPEED;
import static dev.fxreplay.fuzzer.JavaSpells.STUBBORN_HASTE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class FuzzerTest {
    private static Fuzzer fuzzer(Content.Builder content) {
        return Fuzzer.of(content.build()).runs(400);
    }

    @Test
    void effectsThatMakeWayHaveNoFindings() {
        FuzzReport report = fuzzer(JavaSpells.with(HASTE, SLOW)).run();

        assertThat(report.findings()).isEmpty();
        assertThat(report.spells()).containsExactly("Haste", "Slow");
        assertThat(report.effort().allPairs()).isTrue();
    }

    @Test
    void anUndeclaredFieldIsJudgedOnceASpellIsSeenToRestoreIt() {
        List<Finding> findings =
                fuzzer(JavaSpells.with(STUBBORN_HASTE, SLOW)).run().findings();

        assertThat(findings).singleElement().satisfies(finding -> {
            assertThat(finding.effect()).isEqualTo("Haste");
            assertThat(finding.invariants()).containsExactlyInAnyOrder(Invariant.RESTORE, Invariant.ORDER);
            assertThat(finding.inputs()).hasSize(3);
        });
    }

    @Test
    void aFindingReplaysOnAnOrdinaryWorld() {
        Content content = JavaSpells.with(STUBBORN_HASTE).build();
        Finding finding = Fuzzer.of(content).runs(100).run().findings().get(0);

        World world = World.start(content);
        world.play(finding.inputs(), finding.frame());

        assertThat(world.object("hero").effects().live()).isEmpty();
        assertThat(world.object("hero").get(SPEED)).isEqualTo(200).hasToString(finding.actual());
    }

    @Test
    void onlyADeclaredFieldHasToBeRestoredByASpellThatNeverDoes() {
        EffectType training = EffectType.builder("Training", 100)
                .interval(10)
                .onTimer((effect, age) -> effect.target().add(SPEED, 1) < 0)
                .build();

        assertThat(fuzzer(JavaSpells.with(training)).run().findings()).isEmpty();
        assertThat(fuzzer(JavaSpells.with(training).add(Playbook.EMPTY.restores(SPEED.field())))
                        .run()
                        .findings())
                .extracting(Finding::invariant)
                .containsExactly(Invariant.RESTORE);
    }

    @Test
    void anExceptionInJavaIsAFinding() {
        EffectType armour = EffectType.builder("Armour", 100)
                .onDamage((effect, amount, cause, player) -> 1000 / (cause == DamageCause.ENERGY_FIRE ? 0 : amount | 1))
                .build();

        assertThat(fuzzer(JavaSpells.with(armour)).run().findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.summary()).contains("Armour", "ArithmeticException"));
    }

    @Test
    void ownChecksAreInvariants() {
        Playbook cap = Playbook.EMPTY.check(
                "SpeedLimit",
                world -> world.objects().stream().anyMatch(object -> object.get(SPEED) > 400) ? "too fast" : null);

        assertThat(fuzzer(JavaSpells.with(HASTE).add(cap)).run().findings())
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.invariant()).isEqualTo(Invariant.CUSTOM);
                    assertThat(finding.inputs()).as("a spawn and three casts").hasSize(4);
                });
    }

    @Test
    void aWaivedFindingIsKeptApart() {
        FuzzReport report = fuzzer(JavaSpells.with(STUBBORN_HASTE))
                .waive(new Waiver(Invariant.RESTORE, "Has*", "speed runs stay fast"))
                .run();

        assertThat(report.findings()).isEmpty();
        assertThat(report.waived()).extracting(Finding::waivedBecause).containsExactly("speed runs stay fast");
    }

    @Test
    void contentWithoutALivingDefinitionIsRefused() {
        assertThatThrownBy(() -> fuzzer(Content.builder().add(HASTE)).run())
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("no living definition");
    }
}
