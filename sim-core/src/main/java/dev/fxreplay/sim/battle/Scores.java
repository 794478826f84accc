package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.IntField;
import java.util.List;

/** A fighter's skill, as the scenario sets it. The defence is the shield, and at close range parry and bonus too. */
public record Scores(int hit, int dodge, int shield, int parry, int bonus) {
    private static final IntField HIT = IntField.named("battle.hit");
    private static final IntField DODGE = IntField.named("battle.dodge");
    private static final IntField SHIELD = IntField.named("battle.shield");
    private static final IntField PARRY = IntField.named("battle.parry");
    private static final IntField BONUS = IntField.named("battle.bonus");

    public long defence(Range range) {
        return range == Range.CLOSE ? (long) shield + parry + bonus : shield;
    }

    static Scores of(SimObject fighter) {
        return new Scores(
                fighter.get(HIT), fighter.get(DODGE), fighter.get(SHIELD), fighter.get(PARRY), fighter.get(BONUS));
    }

    /** Sets the scores that are given, and leaves those that are nil. */
    static void change(SimObject fighter, Args scores) {
        int index = 0;
        for (IntField field : List.of(HIT, DODGE, SHIELD, PARRY, BONUS)) {
            fighter.set(field, scores.getInt(index++, fighter.get(field)));
        }
    }
}
