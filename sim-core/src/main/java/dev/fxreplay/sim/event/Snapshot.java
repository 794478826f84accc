package dev.fxreplay.sim.event;

import dev.fxreplay.sim.value.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All state after a frame, as unchanging data that any thread may use.
 *
 * @param entities the world, then the objects in the order in which they run; each is followed by its effects, bottom
 *     first
 */
public record Snapshot(int frame, long stateHash, long chainHash, List<EntityState> entities) {
    public Snapshot {
        entities = List.copyOf(entities);
    }

    /**
     * The world (0, 0), an object (its number, 0) or an effect.
     *
     * @param fields those that do not have their initial value, by name
     */
    public record EntityState(int object, int effect, List<FieldValue> fields) {
        public EntityState {
            fields = List.copyOf(fields);
        }

        /** The field's value, or null if it has its initial one. */
        public @Nullable Object get(Field field) {
            for (FieldValue entry : fields) {
                if (entry.field().key() == field.key()) {
                    return entry.value();
                }
            }
            return null;
        }
    }

    /** A field, of which only the name counts, and its detached value. */
    public record FieldValue(Field field, Object value) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof FieldValue entry && field.key() == entry.field.key() && value.equals(entry.value);
        }

        @Override
        public int hashCode() {
            return Long.hashCode(field.key()) ^ value.hashCode();
        }
    }
}
