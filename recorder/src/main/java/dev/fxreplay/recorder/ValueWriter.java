package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.ValueTag;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Container;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes values as numbers, and interns the texts in them. */
final class ValueWriter {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private final WireWriter definitions;
    private final int textTag;

    /** Pairs of a text's digest and its number, by open addressing. */
    private long[] slots = new long[2 * 64];

    private int count;

    /** Each new text goes to {@code definitions}, as a field with that tag. */
    ValueWriter(WireWriter definitions, int textTag) {
        this.definitions = definitions;
        this.textTag = textTag;
    }

    void forgetTexts() {
        Arrays.fill(slots, 0);
        count = 0;
    }

    int text(String text) {
        return text(Values.bits(text), text);
    }

    /** The text's number. The key is a digest of it, and never 0. */
    int text(long key, String text) {
        int slot = find(slots, key);
        return slots[slot] == key ? (int) slots[slot + 1] : define(slot, key, text);
    }

    private static int find(long[] table, long key) {
        int mask = table.length - 2;
        int slot = (int) (key * GOLDEN >>> 32) & mask;
        while (table[slot] != key && table[slot] != 0) {
            slot = (slot + 2) & mask;
        }
        return slot;
    }

    private int define(int slot, long key, String text) {
        definitions.textField(textTag, text);
        slots[slot] = key;
        slots[slot + 1] = ++count;
        if (4 * count > slots.length) {
            long[] old = slots;
            slots = new long[2 * old.length];
            for (int i = 0; i < old.length; i += 2) {
                if (old[i] != 0) {
                    System.arraycopy(old, i, slots, find(slots, old[i]), 2);
                }
            }
        }
        return count;
    }

    void write(WireWriter out, Tuple values) {
        for (int i = 0; i < values.size(); i++) {
            write(out, values.bits(i), values.ref(i));
        }
    }

    void write(WireWriter out, @Nullable Object value) {
        write(out, Values.bits(value), value);
    }

    void write(WireWriter out, long bits, @Nullable Object ref) {
        if (Values.isInt(bits)) {
            int number = (int) bits;
            out.varint(Integer.toUnsignedLong(number << 1 ^ number >> 31) << 1);
        } else {
            writeOther(out, bits, ref);
        }
    }

    private void writeOther(WireWriter out, long bits, @Nullable Object ref) {
        if (!Values.hasRef(bits)) {
            out.varint(bits == Values.NIL ? ValueTag.NIL : bits == Values.TRUE ? ValueTag.TRUE : ValueTag.FALSE);
        } else if (ref instanceof String text) {
            tagged(out, ValueTag.STRING, text(bits, text));
        } else if (ref instanceof Container container) {
            writeContainer(out, container);
        } else if (ref instanceof Id id) {
            tagged(out, ValueTag.ID, text(bits, id.name()));
        } else if (ref instanceof Double real) {
            out.varint(ValueTag.REAL);
            out.varint(Double.doubleToLongBits(real));
        } else if (ref instanceof ObjectName name) {
            tagged(out, ValueTag.OBJECT_NAME, text(bits, name.name()));
        } else {
            tagged(out, ValueTag.OBJECT, (int) bits);
        }
    }

    private void writeContainer(WireWriter out, Container container) {
        if (container instanceof ValueArray array) {
            tagged(out, ValueTag.ARRAY, array.size());
            for (int i = 0; i < array.size(); i++) {
                write(out, array.bitsAt(i), array.refAt(i));
            }
        } else if (container instanceof ValueMap map) {
            tagged(out, ValueTag.MAP, map.size());
            for (Object key : map.keys()) {
                write(out, key);
                write(out, map.raw(key));
            }
        }
    }

    private static void tagged(WireWriter out, int tag, int payload) {
        out.varint(Integer.toUnsignedLong(payload) << 4 | tag);
    }
}
