package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Values;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How one field of the actors and the world is judged.
 *
 * @param label what reports call it
 * @param group the same for fields that go wrong together, such as all physicals
 * @param reader gives one value for all that mean the same
 */
record Facet(Field field, Kind kind, String label, String group, Function<Host, @Nullable Object> reader) {
    enum Kind {
        /** Bookkeeping, which may differ between matches that play the same. */
        IGNORED,
        /** Spells may change it for good. */
        LASTING,
        /** It must be restored by the spells that, cast alone, put it back. */
        UNDECLARED,
        RESTORED,
        /** Restored, except that a spell may leave its mark on a corpse. */
        TINT
    }

    static Facet of(Field field, Kind kind) {
        return new Facet(field, kind, field.name(), field.name(), host -> plain(host.get(field)));
    }

    /** Scripts treat nil, false and 0 alike, and paired matches may number their objects differently. */
    private static @Nullable Object plain(@Nullable Object value) {
        if (value == null || value instanceof Boolean) {
            return Boolean.TRUE.equals(value) ? 1 : 0;
        }
        return Values.replaceReferences(value, Facet::kindOfObject);
    }

    private static @Nullable Object kindOfObject(@Nullable Object reference) {
        return reference instanceof SimObject object && !object.isDeleted() ? object.id() : null;
    }

    boolean isRestored() {
        return kind == Kind.RESTORED || kind == Kind.TINT;
    }

    /** Whether that spell has to put the field back. */
    boolean binds(Spell spell) {
        return (isRestored() && !spell.isInstant()) || (kind != Kind.LASTING && spell.putsBack.contains(field.name()));
    }
}
