package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.value.Id;
import org.jspecify.annotations.Nullable;

/**
 * One thing about a world that can be looked at and compared: a host's field, a host's live effects, or the number of
 * objects of one kind.
 */
record Sight(Slot slot, @Nullable Facet facet, @Nullable Id objects) {
    static Sight effectsOf(Slot slot) {
        return new Sight(slot, null, null);
    }

    static Sight countOf(Id id) {
        return new Sight(Slot.WORLD, null, id);
    }

    String group() {
        return facet != null ? facet.group() : objects != null ? "objects" : "effects";
    }

    @Override
    public String toString() {
        if (objects != null) {
            return "the number of " + objects + " objects";
        } else if (facet == null) {
            return slot == Slot.WORLD ? "the list of global effects" : slot + "'s list of effects";
        }
        return slot == Slot.WORLD ? facet.label() : slot + "'s " + facet.label();
    }
}
