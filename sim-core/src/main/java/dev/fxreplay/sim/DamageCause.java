package dev.fxreplay.sim;

/** What changes an object's damage ({@code DAMAGE_*}) or its energy ({@code ENERGY_*}). */
public enum DamageCause {
    DAMAGE_SCRIPT(0),
    DAMAGE_BLAST(1),
    DAMAGE_FIRE(2),
    DAMAGE_CHOP(3),
    ENERGY_SCRIPT(32),
    ENERGY_BLAST(33),
    ENERGY_OBJECT_HIT(34),
    ENERGY_FIRE(35),
    ENERGY_BASE_REFRESH(36),
    ENERGY_ASPHYXIATION(37),
    ENERGY_CORROSION(38),
    ENERGY_STRUCTURE(39),
    ENERGY_PUNCHED(40),
    /** A number that a script made up. */
    OTHER(-1);

    private static final DamageCause[] ALL = values();

    private final int code;

    DamageCause(int code) {
        this.code = code;
    }

    /** The number that scripts and events use. */
    public int code() {
        return code;
    }

    public boolean isEnergy() {
        return code >= ENERGY_SCRIPT.code;
    }

    @SuppressWarnings("EnumOrdinal") // Codes run in two blocks, in the order of declaration.
    public static DamageCause of(int code) {
        if (code >= ENERGY_SCRIPT.code && code <= ENERGY_PUNCHED.code) {
            return ALL[code - ENERGY_SCRIPT.code + ENERGY_SCRIPT.ordinal()];
        }
        return code >= 0 && code <= DAMAGE_CHOP.code ? ALL[code] : OTHER;
    }
}
