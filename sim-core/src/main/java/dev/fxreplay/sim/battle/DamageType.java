package dev.fxreplay.sim.battle;

/** What a weapon does to a body. Each turns raw damage into damage along a curve of its own. */
public enum DamageType {
    CUT(10_000, 275),
    STAB(17_500, 150),
    IMPACT(12_500, 225),
    FIRE(20_000, 300);

    private static final int SCALE = 25_000;

    private final int linear;
    private final int quadratic;

    DamageType(int linear, int quadratic) {
        this.linear = linear;
        this.quadratic = quadratic;
    }

    /** The damage before armour. */
    public int damage(int raw) {
        return (int) (raw * (linear + (long) quadratic * raw) / SCALE);
    }
}
