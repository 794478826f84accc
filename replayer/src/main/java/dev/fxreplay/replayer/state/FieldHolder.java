package dev.fxreplay.replayer.state;

import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.Values;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The fields of an object, an effect or the world: a view that changes as its {@link MatchState} does. */
public abstract sealed class FieldHolder permits ObjectState, EffectState {
    final Map<String, Object> values = new HashMap<>();
    private final int number;

    FieldHolder(int number) {
        this.number = number;
    }

    /** The object's number, 0 for the world, or the effect's number in its stack. */
    public final int number() {
        return number;
    }

    /** The field's value, or null if it has its initial one. */
    public final @Nullable Object get(String field) {
        return Values.share(values.get(field));
    }

    /** The fields that do not have their initial value, by name. */
    public final SortedMap<String, Object> fields() {
        values.values().forEach(Values::share);
        return new TreeMap<>(values);
    }

    /** The fields without the simulator's bookkeeping, whose names start with {@code effect.} or the like. */
    public final SortedMap<String, Object> ownFields() {
        SortedMap<String, Object> fields = fields();
        fields.keySet().removeIf(FieldHolder::isBookkeeping);
        return fields;
    }

    /** Whether only the simulator writes the field of that name. */
    public static boolean isBookkeeping(String field) {
        return field.startsWith("effect.") || field.startsWith("object.") || field.startsWith("world.");
    }

    final int getInt(IntField field) {
        return values.get(field.field().name()) instanceof Integer value ? value : 0;
    }

    final void copyFieldsOf(FieldHolder original) {
        original.values.values().forEach(Values::share);
        values.putAll(original.values);
    }
}
