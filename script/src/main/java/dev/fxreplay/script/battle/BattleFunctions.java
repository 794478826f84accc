package dev.fxreplay.script.battle;

import dev.fxreplay.script.Mechanisms;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.battle.BattleCommand;
import dev.fxreplay.sim.battle.Fighter;
import dev.fxreplay.sim.battle.Scores;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ValueArray;
import org.jspecify.annotations.Nullable;

/** Script functions for battles. */
public final class BattleFunctions {
    public static final int BATTLE_Miss = 0;
    public static final int BATTLE_WeaponBlock = 1;
    public static final int BATTLE_ShieldBlock = 2;
    public static final int BATTLE_Armour = 3;
    public static final int BATTLE_StyleBlock = 4;
    public static final int BATTLE_Hit = 5;

    private BattleFunctions() {}

    @Doc(
            "Attacks once, with the given hit score or else the attacker's own, and gives the outcome as a BATTLE_* constant.")
    public static @Nullable Object ResolveAttack(
            Context context, @Nullable SimObject attacker, @Nullable SimObject defender, @Nullable Integer hit) {
        return Mechanisms.issue(context, BattleCommand.ATTACK.command(), attacker, Args.of(defender, hit));
    }

    @Doc(
            "Takes up an object, or a natural weapon by name; nil disarms. An id for weapon or style creates such an object.")
    public static void WieldWeapon(
            Context context,
            @Nullable SimObject fighter,
            @Nullable Object weapon,
            @Nullable String type,
            int damage,
            @Nullable String range,
            @Nullable Object style,
            @Nullable String skill) {
        Args args = weapon == null ? Args.NONE : Args.of(weapon, type, damage, range, style, skill);
        Mechanisms.issue(context, BattleCommand.WIELD.command(), fighter, args);
    }

    @Doc("Sets all five of a fighter's scores.")
    public static void SetBattleScores(
            Context context, @Nullable SimObject fighter, int hit, int dodge, int shield, int parry, int bonus) {
        Mechanisms.issue(
                context, BattleCommand.SET_SCORES.command(), fighter, Args.of(hit, dodge, shield, parry, bonus));
    }

    @Doc("Adds a part of the body that attacks land on, or replaces the one of that name.")
    public static void SetHitLocation(
            Context context,
            @Nullable SimObject fighter,
            @Nullable String name,
            int hitPoints,
            int armour,
            boolean blocks) {
        Mechanisms.issue(
                context, BattleCommand.SET_LOCATION.command(), fighter, Args.of(name, hitPoints, armour, blocks));
    }

    @Doc("[weapon, damage type, base damage, range, style, skill]")
    public static @Nullable ValueArray GetWeaponData(Context context, @Nullable SimObject fighter) {
        SimObject object = context.orSelf(fighter);
        return object == null ? null : Fighter.of(object).weapon().toArray();
    }

    @Doc("[hit, dodge, shield, parry, bonus]")
    public static @Nullable ValueArray GetBattleScores(Context context, @Nullable SimObject fighter) {
        SimObject object = context.orSelf(fighter);
        if (object == null) {
            return null;
        }
        Scores scores = Fighter.of(object).scores();
        return ValueArray.of(scores.hit(), scores.dodge(), scores.shield(), scores.parry(), scores.bonus());
    }

    @Doc("The default damage that has landed on a hit location.")
    public static long GetWounds(Context context, @Nullable SimObject fighter, @Nullable String location) {
        SimObject object = context.orSelf(fighter);
        return object == null || location == null
                ? Natives.NIL
                : Fighter.of(object).wounds(location);
    }
}
