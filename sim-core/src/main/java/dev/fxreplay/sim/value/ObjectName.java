package dev.fxreplay.sim.value;

import org.jspecify.annotations.Nullable;

/** An object by the name that it was spawned under. Only inputs hold these: names outlast a change in numbering. */
public final class ObjectName {
    private static final long SALT = 0x4E616D65;

    private final String name;

    public ObjectName(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    /** As {@link Values#bits} gives them. */
    public long bits() {
        return Values.refBits(Digests.mix(Digests.text(name) ^ SALT));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ObjectName named && name.equals(named.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
