package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueMap;

/** What an object is made of: its share of its definition's components, until a script sets them. */
final class Components {
    private static final TypedField<ValueMap> COUNTS = TypedField.named("components", ValueMap.class);

    private Components() {}

    /** Counts by id, in a map that the caller may change. */
    static ValueMap of(SimObject object) {
        ValueMap own = object.get(COUNTS);
        if (own != null) {
            return own.writable();
        }
        ValueMap counts = new ValueMap();
        for (Id id : Kind.of(object).components.keySet()) {
            counts.put(id, share(object, id));
        }
        return counts;
    }

    private static int share(SimObject object, Id id) {
        return (int) ((long) Kind.of(object).components.getOrDefault(id, 0) * object.get(CoreFields.CON) / Size.FULL);
    }

    static void set(SimObject object, Id id, int count) {
        ValueMap counts = of(object);
        counts.put(id, count);
        object.set(COUNTS, counts);
    }

    /** Keeps the components of this definition through a change to another. */
    static void keep(SimObject object, Kind next) {
        if (!Kind.of(object).components.equals(next.components)) {
            object.set(COUNTS, of(object));
        }
    }

    static void resize(SimObject object, int change) {
        if (object.get(COUNTS) == null) {
            return;
        }
        ValueMap counts = of(object);
        for (Object key : counts.keys()) {
            if (key instanceof Id id) {
                int count = Conversions.intOrZero(counts.get(id));
                counts.put(id, change < 0 ? Math.min(count, share(object, id)) : Math.max(count, share(object, id)));
            }
        }
        object.set(COUNTS, counts);
    }
}
