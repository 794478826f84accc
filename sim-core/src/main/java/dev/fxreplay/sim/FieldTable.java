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
    private static final int FIRST_CAPACITY = 4;
    private static final long[] EMPTY = new long[2];
    private static final Field[] NO_FIELDS = {};

    /** Pairs of key and bits. At most one more than half are in use, so a probe always ends. */
    private long[] slots = EMPTY;

    private @Nullable Field[] fields = NO_FIELDS;
    private @Nullable Object @Nullable [] refs;
    private int used;

    /** The length of the slots less 2, so that finding one need not wait for that. */
    private int mask;

    /** The key's slot, or the free one that it would take. */
    final int slotOf(long key) {
        long[] table = slots;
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
        long[] table = slots;
        if (table[slot] != 0 && !Values.hasRef(bits | table[slot + 1])) {
            table[slot + 1] = bits;
        } else {
            storeOther(slot, field, bits, ref);
        }
    }

    /**
     * Stores a ref or a new field. Making room also forgets the fields that are back at their initial value. This is
     * one method so that it is too long for the JIT to inline: with it inside, no write would be inlined in its turn.
     */
    private void storeOther(int slot, Field field, long bits, @Nullable Object ref) {
        int at = slot;
        if (slots[slot] == 0) {
            if (fields.length == 0) {
                allocate(FIRST_CAPACITY);
            } else if (2 * used > fields.length) {
                long[] oldSlots = slots;
                @Nullable Field[] oldFields = fields;
                @Nullable Object[] oldRefs = refs;
                int live = 0;
                for (int i = 0; i < oldFields.length; i++) {
                    live += oldSlots[2 * i + 1] == 0 ? 0 : 1;
                }
                allocate(3 * live < oldFields.length ? oldFields.length : 2 * oldFields.length);
                for (int i = 0; i < oldFields.length; i++) {
                    Field kept = oldFields[i];
                    if (kept != null && oldSlots[2 * i + 1] != 0) {
                        int moved = slotOf(kept.key());
                        slots[moved] = kept.key();
                        slots[moved + 1] = oldSlots[2 * i + 1];
                        fields[moved >> 1] = kept;
                        used++;
                        if (oldRefs != null && oldRefs[i] != null) {
                            storeRef(moved, oldRefs[i]);
                        }
                    }
                }
            }
            at = slotOf(field.key());
            slots[at] = field.key();
            fields[at >> 1] = field;
            used++;
        }
        if (Values.hasRef(bits | slots[at + 1])) {
            storeRef(at, Values.hasRef(bits) ? ref : null);
        }
        slots[at + 1] = bits;
    }

    /** Starts an empty table; the capacity is a power of two. */
    final void allocate(int capacity) {
        slots = new long[2 * capacity];
        mask = slots.length - 2;
        fields = new Field[capacity];
        refs = null;
        used = 0;
    }

    final void storeRef(int slot, @Nullable Object ref) {
        if (refs == null) {
            refs = new Object[fields.length];
        }
        refs[slot >> 1] = ref;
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
