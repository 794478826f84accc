package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.ValueTag;
import dev.fxreplay.sim.value.Container;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/** Reads what {@link ValueWriter} wrote, without boxing. */
final class ValueReader {
    private final Texts texts;
    private final boolean entersWorld;
    private @Nullable Object ref;

    private ValueReader(Texts texts, boolean entersWorld) {
        this.texts = texts;
        this.entersWorld = entersWorld;
    }

    /** For values that are only looked at. */
    static ValueReader ofEvents(Texts texts) {
        return new ValueReader(texts, false);
    }

    /** For the values of inputs and snapshots. */
    static ValueReader forWorld(Texts texts) {
        return new ValueReader(texts, true);
    }

    /** Consumes the next value, and says whether it has those bits. */
    boolean isNext(WireReader in, long bits) {
        return (Values.isInt(bits) && in.takesVarint(ValueWriter.number((int) bits))) || read(in) == bits;
    }

    /** The next value's bits. Its ref, if it has one, is then in {@link #ref}. */
    long read(WireReader in) {
        return read(in, 0);
    }

    @Nullable
    Object ref() {
        return ref;
    }

    @Nullable
    Object readBoxed(WireReader in) {
        return readBoxed(in, 0);
    }

    private @Nullable Object readBoxed(WireReader in, int depth) {
        return Values.box(read(in, depth), ref);
    }

    private long read(WireReader in, int depth) {
        long number = in.varintOfAnyLength();
        if ((number & 1) == 0) {
            int zigzag = (int) (number >>> 1);
            return Values.intBits(zigzag >>> 1 ^ -(zigzag & 1));
        }
        return readOther(in, number, depth);
    }

    private long readOther(WireReader in, long number, int depth) {
        if ((number & 15) == ValueTag.STRING) {
            Symbol text = texts.get(number >>> 4);
            // Old scripts compare strings by identity, so a stored literal must come back as that literal.
            ref = entersWorld ? text.name().intern() : text.name();
            return text.key();
        } else if (number == ValueTag.NIL) {
            return Values.NIL;
        } else if (number == ValueTag.FALSE || number == ValueTag.TRUE) {
            return Values.boolBits(number == ValueTag.TRUE);
        }
        ref = readRare(in, number, depth);
        return Values.bits(ref);
    }

    private Object readRare(WireReader in, long number, int depth) {
        if (number == ValueTag.REAL) {
            return Double.longBitsToDouble(in.varint());
        }
        long payload = number >>> 4;
        int tag = (int) number & 15;
        return switch (tag) {
            case ValueTag.ID -> Id.of(texts.get(payload).name());
            case ValueTag.OBJECT -> new ObjectRef((int) payload);
            case ValueTag.OBJECT_NAME -> new ObjectName(texts.get(payload).name());
            case ValueTag.ARRAY, ValueTag.MAP -> readContainer(in, tag, payload, depth + 1);
            default -> throw new Damage("an unknown type of value");
        };
    }

    private Container readContainer(WireReader in, int tag, long size, int depth) {
        Damage.check(depth <= Limits.VALUE_NESTING, "a value nests too deep");
        try {
            Container container = tag == ValueTag.ARRAY ? readArray(in, size, depth) : readMap(in, size, depth);
            container.share();
            return container;
        } catch (ScriptError beyondLimits) {
            throw new Damage(beyondLimits.getMessage());
        }
    }

    private ValueArray readArray(WireReader in, long size, int depth) {
        // The size is only a claim, so room is made as the elements arrive.
        ValueArray array = new ValueArray((int) Math.min(size, 1024));
        for (int i = 0; i < size; i++) {
            array.set(i, read(in, depth), ref);
        }
        return array;
    }

    private ValueMap readMap(WireReader in, long size, int depth) {
        ValueMap map = new ValueMap();
        for (int i = 0; i < size; i++) {
            map.put(readBoxed(in, depth), readBoxed(in, depth));
        }
        return map;
    }
}
