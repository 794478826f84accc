package dev.fxreplay.sim.battle;

/** How an attack ended. */
public enum Outcome {
    MISS(0),
    /** By a weapon, or by a limb that took the blow. */
    WEAPON_BLOCK(1),
    SHIELD_BLOCK(2),
    /** It landed, but armour left nothing of it. */
    ARMOUR(3),
    STYLE_BLOCK(4),
    HIT(5);

    private final int code;

    Outcome(int code) {
        this.code = code;
    }

    /** The number that scripts and events use. */
    public int code() {
        return code;
    }

    static Outcome of(int code) {
        return values()[code];
    }
}
