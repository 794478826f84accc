package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.ValueTag;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Container;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/** Writes values as numbers, and interns the texts in them. */
final class ValueWriter {
    private final WireWriter definitions;
    private final int textTag;
    private final DigestTable texts = new DigestTable(4);

    /** Each new text goes to {@code definitions}, as a field with that tag. */
    ValueWriter(WireWriter definitions, int textTag) {
        this.definitions = definitions;
        this.textTag = textTag;
    }

    void forgetTexts() {
        texts.clear();
    }

    int text(String text) {
        return text(Values.bits(text), text);
    }

    /** The text's number. The key is a digest of it. */
    int text(long key, String text) {
        int number = texts.get(key);
        return number != 0 ? number : define(key, text);
    }

    private int define(long key, String text) {
        definitions.textField(textTag, text);
        texts.put(key, texts.size() + 1);
        return texts.size();
    }

    /** Writes all the values, and says whether any was no integer, and so may have defined a text. */
    boolean write(WireWriter out, Tuple values) {
        int count = values.size();
        byte[] to = out.room(count * Varints.MAX_BYTES);
        int at = out.size();
        int done = 0;
        for (; done < count && Values.isInt(values.bits(done)); done++) {
            at = Varints.put(to, at, number((int) values.bits(done)));
        }
        out.setSize(at);
        for (int i = done; i < count; i++) {
            write(out, values.bits(i), values.ref(i));
        }
        return done < count;
    }

    /** The number that stands for an integer. */
    static long number(int value) {
        return Integer.toUnsignedLong(value << 1 ^ value >> 31) << 1;
    }

    void write(WireWriter out, @Nullable Object value) {
        write(out, Values.bits(value), value);
    }

    void write(WireWriter out, long bits, @Nullable Object ref) {
        if (Values.isInt(bits)) {
            out.varint(number((int) bits));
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
