package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Id;

/** A kind of object. */
public final class Definition {
    /** The category of objects that do not move, and are not grouped by id when they run. */
    public static final int STATIC_BACK = 1;
    /** The category of objects that start alive, with full energy. */
    public static final int LIVING = 8;
    /** The bits of a category that decide when an object runs. */
    public static final int SORT_BITS = 31;

    private final Id id;
    private final int category;
    private final int maxEnergy;
    private final int blastIncinerate;
    private final boolean burnDamage;
    private final boolean burnDecay;
    private final ObjectBehavior behavior;

    private Definition(Builder builder) {
        id = builder.id;
        category = builder.category;
        maxEnergy = builder.maxEnergy;
        blastIncinerate = builder.blastIncinerate;
        burnDamage = builder.burnDamage;
        burnDecay = builder.burnDecay;
        behavior = builder.behavior;
    }

    public static Builder builder(String id) {
        return new Builder(Id.of(id));
    }

    /** A living kind of object, with that many displayed points of energy, that fire does not burn away. */
    public static Definition living(String id, int energyPoints) {
        return builder(id)
                .category(STATIC_BACK | LIVING)
                .maxEnergy(Math.multiplyExact(energyPoints, SimObject.ENERGY_PER_POINT))
                .burnDecay(false)
                .build();
    }

    public Id id() {
        return id;
    }

    public int category() {
        return category;
    }

    /** In thousandths of a displayed point. */
    public int maxEnergy() {
        return maxEnergy;
    }

    /** The damage from which a blast sets the object on fire; 0 for never. */
    public int blastIncinerate() {
        return blastIncinerate;
    }

    /** Whether fire adds damage. */
    public boolean burnDamage() {
        return burnDamage;
    }

    /** Whether fire shrinks the object until it is gone. */
    public boolean burnDecay() {
        return burnDecay;
    }

    public ObjectBehavior behavior() {
        return behavior;
    }

    @Override
    public String toString() {
        return id.name();
    }

    /** Sets what {@link Definition}'s methods of the same names give. */
    public static final class Builder {
        private final Id id;
        private int category = STATIC_BACK;
        private int maxEnergy;
        private int blastIncinerate;
        private boolean burnDamage = true;
        private boolean burnDecay = true;
        private ObjectBehavior behavior = ObjectBehavior.PLAIN;

        private Builder(Id id) {
            this.id = id;
        }

        public Builder category(int value) {
            category = value;
            return this;
        }

        public Builder maxEnergy(int value) {
            maxEnergy = value;
            return this;
        }

        public Builder blastIncinerate(int value) {
            blastIncinerate = value;
            return this;
        }

        public Builder burnDamage(boolean value) {
            burnDamage = value;
            return this;
        }

        public Builder burnDecay(boolean value) {
            burnDecay = value;
            return this;
        }

        public Builder behavior(ObjectBehavior value) {
            behavior = value;
            return this;
        }

        public Definition build() {
            return new Definition(this);
        }
    }
}
