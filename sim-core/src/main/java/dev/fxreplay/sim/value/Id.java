package dev.fxreplay.sim.value;

import org.jspecify.annotations.Nullable;

/** The name of a definition, such as {@code HERO}. */
public final class Id {
    private static final long SALT = 0x4964;

    private final String name;
    private final long bits;

    private Id(String name) {
        this.name = name;
        this.bits = Values.refBits(Digests.mix(Digests.text(name) ^ SALT));
    }

    public static Id of(String name) {
        return new Id(name);
    }

    public String name() {
        return name;
    }

    /** As {@link Values#bits} gives them. */
    public long bits() {
        return bits;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Id id && bits == id.bits;
    }

    @Override
    public int hashCode() {
        return (int) bits;
    }

    @Override
    public String toString() {
        return name;
    }
}
