package dev.fxreplay.sim;

import dev.fxreplay.sim.event.Snapshot.FieldValue;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An open-addressed table from field keys to unboxed values, where 0 bits mean the field's initial value. {@link
 * Entity} extends it to save an indirection on every access.
 */
abstract class FieldTable {
    private static final long[] EMPTY = new long[2];
    private static final Field[] NO_FIELDS = {};

    /** Pairs of key and bits. At most half are in use, so a probe always ends. */
    private long[] slots = EMPTY;

    private @Nullable Field[] fields = NO_FIELDS;
    private @Nullable Object @Nullable [] refs;
    private int used;

    /** The key's slot, or the free one that it would take. */
    final int slotOf(long key) {
        long[] table = slots;
        int mask = table.length - 2;
        int slot = (int) (key >>> 32) & mask;
        while (table[slot] != key && table[slot] != 0) {
            slot = (slot + 2) & mask;
        }
        return slot;
    }

    final long bitsAt(int slot) {
        return slots[slot + 1];
    }

    final @Nullable Object refAt(int slot) {
        return refs == null ? null : refs[slot >> 1];
    }

    /** Stores into the slot that {@link #slotOf} gave. */
    final void store(int slot, Field field, long bits, @Nullable Object ref) {
        int at = slots[slot] == 0 ? claim(field) : slot;
        if (Values.hasRef(bits | slots[at + 1])) {
            storeRef(at, Values.hasRef(bits) ? ref : null);
        }
        slots[at + 1] = bits;
    }

    final void storeRef(int slot, @Nullable Object ref) {
        if (refs == null) {
            refs = new Object[fields.length];
        }
        refs[slot >> 1] = ref;
    }

    private int claim(Field field) {
        if (2 * used >= fields.length) {
            rebuild();
        }
        int slot = slotOf(field.key());
        slots[slot] = field.key();
        fields[slot >> 1] = field;
        used++;
        return slot;
    }

    /** Makes room, and forgets the fields that are back at their initial value. */
    private void rebuild() {
        long[] oldSlots = slots;
        @Nullable Field[] oldFields = fields;
        @Nullable Object[] oldRefs = refs;
        int live = 0;
        for (int i = 0; i < oldFields.length; i++) {
            live += oldSlots[2 * i + 1] == 0 ? 0 : 1;
        }
        int capacity = Math.max(4, 3 * live < oldFields.length ? oldFields.length : 2 * oldFields.length);
        slots = new long[2 * capacity];
        fields = new Field[capacity];
        refs = null;
        used = 0;
        for (int i = 0; i < oldFields.length; i++) {
            Field field = oldFields[i];
            if (field != null && oldSlots[2 * i + 1] != 0) {
                store(slotOf(field.key()), field, oldSlots[2 * i + 1], oldRefs == null ? null : oldRefs[i]);
            }
        }
    }

    /** Adds the fields that do not have their initial value, detached and in no useful order. */
    void export(List<FieldValue> into) {
        for (int i = 0; i < fields.length; i++) {
            Field field = fields[i];
            if (field != null && slots[2 * i + 1] != 0) {
                Object value = Values.detach(Values.box(slots[2 * i + 1], refAt(2 * i)));
                into.add(new FieldValue(field, Objects.requireNonNull(value)));
            }
        }
    }
}
