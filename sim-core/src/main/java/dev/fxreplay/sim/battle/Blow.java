package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import org.jspecify.annotations.Nullable;

/**
 * What a hook is told about an attack. For a miss or a block the location is null, and percent and damage are 0.
 *
 * @param percent the damage before cap and armour, in percent of the location's hit points
 * @param damage after cap and armour
 * @param attackerWeapon an object, or the name of a natural weapon
 */
public record Blow(
        SimObject attacker,
        SimObject defender,
        @Nullable String location,
        int percent,
        int damage,
        Object attackerWeapon,
        Object defenderWeapon) {
    /** The arguments of the hook's event, and of a script's hook. */
    public Args toArgs() {
        return location == null
                ? Args.of(attacker, defender, attackerWeapon, defenderWeapon)
                : Args.of(attacker, defender, location, percent, damage, attackerWeapon, defenderWeapon);
    }
}
