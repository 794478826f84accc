package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.value.ObjectName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hosts whose state is judged. */
enum Slot {
    WORLD("world"),
    HERO("hero"),
    RIVAL("rival");

    static final List<Slot> ALL = List.of(values());
    static final List<Slot> ACTORS = List.of(HERO, RIVAL);

    private final String label;

    Slot(String label) {
        this.label = label;
    }

    /** The target of an input for this host. */
    @Nullable
    ObjectName target() {
        return this == WORLD ? null : objectName();
    }

    ObjectName objectName() {
        return new ObjectName(label);
    }

    @SuppressWarnings("EnumOrdinal") // For tables that never leave the process.
    int index() {
        return ordinal();
    }

    Slot opposite() {
        return this == HERO ? RIVAL : HERO;
    }

    @Override
    public String toString() {
        return label;
    }
}
