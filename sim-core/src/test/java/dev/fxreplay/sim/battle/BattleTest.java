package dev.fxreplay.sim.battle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.Watched;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleTest {
    private static final Definition SWORD = Definition.builder("SWRD").build();
    private static final Definition STYLE = Definition.builder("STYL").build();

    /** Its first draws hold no critical hit. */
    private static final int SEED = 1;

    private final List<String> calls = new ArrayList<>();
    private final List<Blow> blows = new ArrayList<>();
    private Watched match;
    private Fighter attacker;
    private Fighter defender;

    private Hooks noting(Definition definition, Set<Hook> answerTrue) {
        Hooks hooks = Hooks.of(definition);
        for (Hook hook : Hook.values()) {
            hooks = hooks.on(hook, (self, blow) -> {
                calls.add(definition + "." + hook);
                blows.add(blow);
                return answerTrue.contains(hook);
            });
        }
        return hooks;
    }

    /** The attacker's raw damage is 50, against one location of 20 hit points and 5 armour. */
    private void start(Set<Hook> sword, Set<Hook> style, ContentPack... more) {
        match = new Watched(SEED, noting(SWORD, sword), noting(STYLE, style), content -> {
            content.add(SWORD).add(STYLE);
            Stream.of(more).forEach(content::add);
        });
        attacker =
                Fighter.of(match.spawn("ann")).wield(sword().withStyle(style())).setScores(new Scores(100, 0, 0, 0, 0));
        defender = Fighter.of(match.spawn("bob")).setLocation(new HitLocation("head", 20, 5, false));
    }

    private Weapon sword() {
        return Weapon.wielded(match.world.spawn(SWORD, null), DamageType.CUT, 50);
    }

    private SimObject style() {
        return match.world.spawn(STYLE, null);
    }

    private Outcome attack() {
        return attacker.attack(defender.object());
    }

    private int lost() {
        return 100 - defender.object().energy() / SimObject.ENERGY_PER_POINT;
    }

    @ParameterizedTest
    @CsvSource({"CUT, 47", "STAB, 50", "IMPACT, 47", "FIRE, 70"})
    void rawFiftyBecomes(DamageType type, int damage) {
        assertThat(type.damage(50)).isEqualTo(damage);
    }

    @Test
    void percentIsTakenBeforeCapAndArmour() {
        start(Set.of(), Set.of());

        assertThat(attack()).isEqualTo(Outcome.HIT);
        assertThat(blows.get(0))
                .isEqualTo(new Blow(
                        attacker.object(),
                        defender.object(),
                        "head",
                        235,
                        35,
                        attacker.weapon().weapon(),
                        "fist"));
        assertThat(lost()).isEqualTo(35);
        assertThat(defender.wounds("head")).isEqualTo(35);
        assertThat(match.log).containsExactly("ann hits bob on the head for 35.");
        attack();
        assertThat(lost()).as("hit points of a location never run down").isEqualTo(70);
    }

    @Test
    void dodgeAndDefenceWeakenABlowAndOnlyAShieldCountsAtRange() {
        start(Set.of(), Set.of());
        defender.setScores(new Scores(0, 41, 10, 30, 19)).setLocation(new HitLocation("head", 100, 0, false));
        attack();
        attacker.wield(sword().withRange(Range.MISSILE));
        attack();

        // Raw 50 * (100 - 20 - 11) / 100 = 34, and 50 * (100 - 20 - 2) / 100 = 39.
        assertThat(blows).extracting(Blow::damage).startsWith(26).endsWith(32);
    }

    @Test
    void oneDamageHookCancelsTheHarmButAllHooksRun() {
        start(Set.of(Hook.DAMAGE), Set.of());

        assertThat(attack()).isEqualTo(Outcome.HIT);
        assertThat(calls).containsExactly("SWRD.DAMAGE", "STYL.DAMAGE", "SWRD.ATTACKED", "STYL.ATTACKED");
        assertThat(lost()).isZero();
        assertThat(defender.wounds("head")).isZero();
        assertThat(match.log).isEmpty();
    }

    @Test
    void armourThatLeavesNothingCallsNoHook() {
        start(Set.of(), Set.of());
        defender.setLocation(new HitLocation("head", 20, 40, false));

        assertThat(attack()).isEqualTo(Outcome.ARMOUR);
        assertThat(calls).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"50, 0, 50, WEAPON_BLOCK", "50, 10, 40, SHIELD_BLOCK", "51, 0, 50, MISS", "50, 0, 49, HIT"})
    void aHitOfFiftyAgainstAWieldedWeapon(int dodge, int shield, int parry, Outcome outcome) {
        start(Set.of(), Set.of());

        defender.wield(sword())
                .setScores(new Scores(0, dodge, shield, parry, 0))
                .setLocation(new HitLocation("head", 20, 0, false));

        assertThat(attacker.attack(defender.object(), 50)).isEqualTo(outcome);
        assertThat(calls.contains("SWRD.BLOCK")).isEqualTo(outcome == Outcome.WEAPON_BLOCK);
    }

    @Test
    void aMissAsksTheStyleFirstAndStopsAtTheFirstYes() {
        start(Set.of(), Set.of());
        defender.setScores(new Scores(0, 200, 0, 0, 0));
        attack();
        assertThat(calls).containsExactly("STYL.MISS", "SWRD.MISS");
        assertThat(match.log).containsExactly("ann misses bob.");

        calls.clear();
        start(Set.of(), Set.of(Hook.MISS));
        defender.setScores(new Scores(0, 200, 0, 0, 0));
        assertThat(attack()).isEqualTo(Outcome.MISS);
        assertThat(calls).containsExactly("STYL.MISS");
        assertThat(match.log).isEmpty();
    }

    @Test
    void aBlockAsksTheDefendersStyleAndThenWeapon() {
        start(Set.of(Hook.BLOCK), Set.of());
        defender.wield(sword().withStyle(style())).setScores(new Scores(0, 0, 0, 200, 0));
        assertThat(attack()).isEqualTo(Outcome.WEAPON_BLOCK);
        assertThat(calls).containsExactly("STYL.BLOCK", "SWRD.BLOCK");
        assertThat(match.log).isEmpty();

        calls.clear();
        start(Set.of(), Set.of(Hook.BLOCK));
        defender.wield(sword().withStyle(style())).setScores(new Scores(0, 0, 200, 0, 0));
        assertThat(attack()).isEqualTo(Outcome.STYLE_BLOCK);
        assertThat(calls).containsExactly("STYL.BLOCK");
    }

    @Test
    void withoutAWeaponALimbTakesTheBlowOrElseItLands() {
        start(Set.of(), Set.of());
        defender.setScores(new Scores(0, 0, 0, 200, 0));
        assertThat(attack()).isEqualTo(Outcome.HIT);

        defender.setLocation(new HitLocation("arm", 30, 0, true));
        assertThat(attack()).isEqualTo(Outcome.WEAPON_BLOCK);
        assertThat(defender.wounds("arm")).isEqualTo(21);
    }

    @Test
    void defaultHarmPassesTheDamageChain() {
        EffectType halve = EffectType.builder("Halve", 100)
                .onDamage((effect, amount, cause, player) -> amount / 2)
                .build();
        start(Set.of(), Set.of(), content -> content.add(halve));
        defender.object().addEffect(halve);
        attack();

        assertThat(defender.object().energy()).isEqualTo(82_500);
    }

    @Test
    void noAttackedHookRunsOnceTheDefenderIsGone() {
        start(Set.of(), Set.of(), Hooks.of(SWORD).on(Hook.DAMAGE, (self, blow) -> {
            blow.defender().delete();
            return false;
        }));

        assertThat(attack()).isEqualTo(Outcome.HIT);
        assertThat(calls).containsExactly("STYL.DAMAGE");
    }

    @Test
    void aHookMayStrikeBackInTheMiddleOfAnAttack() {
        start(Set.of(), Set.of(), Hooks.of(SWORD).on(Hook.DAMAGE, (self, blow) -> {
            Fighter.of(blow.defender()).setScores(new Scores(200, 0, 0, 0, 0)).attack(blow.attacker());
            return false;
        }));
        attack();

        assertThat(match.log).containsExactly("bob hits ann on the body for 13.", "ann hits bob on the head for 35.");
    }

    @Test
    void aFighterFallsBackOnTheNaturalWeapon() {
        start(Set.of(), Set.of());
        Weapon claw = Weapon.natural("claw", DamageType.STAB, 5).withSkill("clawing");
        Weapon sword = sword();
        attacker.wield(claw).wield(sword);
        assertThat(attacker.weapon()).isEqualTo(sword);

        sword.object().delete();
        assertThat(attacker.weapon()).isEqualTo(claw);
    }

    @Test
    void aboutOneAttackInAHundredIsCritical() {
        start(Set.of(Hook.DAMAGE), Set.of());
        defender.setScores(new Scores(0, 150, 0, 0, 0));

        assertThat(IntStream.range(0, 5000).filter(i -> attack() == Outcome.HIT).count())
                .isBetween(30L, 70L);
    }
}
