package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;

/**
 * A part of a body that attacks land on.
 *
 * @param hitPoints what damage is measured against; they never run down
 * @param blocks whether the limb takes a blocked blow when its owner has no weapon
 */
public record HitLocation(String name, int hitPoints, int armour, boolean blocks) {
    /** The most hit points or armour. */
    public static final int MAX_POINTS = 1_000_000;

    public HitLocation {
        if (hitPoints < 1 || hitPoints > MAX_POINTS) {
            throw new ScriptError("a hit location has 1 to " + MAX_POINTS + " hit points, not " + hitPoints);
        } else if (armour < 0 || armour > MAX_POINTS) {
            throw new ScriptError("armour must be 0 to " + MAX_POINTS + ", not " + armour);
        }
    }

    ValueArray toArray() {
        return ValueArray.of(name, hitPoints, armour, blocks);
    }

    static HitLocation of(Args args) {
        return new HitLocation(args.require(0, String.class), args.getInt(1), args.getInt(2), args.getBool(3));
    }

    static HitLocation of(ValueArray array) {
        return of(Args.of(array.get(0), array.get(1), array.get(2), array.get(3)));
    }
}
