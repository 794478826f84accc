package dev.fxreplay.script.runtime;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Container;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Values as compiled code holds them: {@code long bits} and {@code Object ref}, as in {@link Values}, with two
 * liberties that save work. Negative bits need not be the digest, though those of a string are either that or
 * {@link #REF}; and where the bits are not negative the ref may be
 * anything. A deleted object stays in its variables, and counts as nil wherever it is used.
 */
public final class Pairs {
    /** The bits of any value that has a ref. */
    public static final long REF = -1;
    /** The bits of an object that was already deleted when it was handed out, as by {@code this()}: it is not nil. */
    static final long DELETED = -2;
    /** The bits of a {@link Ref} on its way into or out of a function. */
    static final long REFERENCE = -3;

    private Pairs() {}

    /** Adding, unlike or-ing, lets the JIT see that the result is not negative. */
    public static long ofInt(int value) {
        return Values.INT_TAG + (value & 0xFFFFFFFFL);
    }

    public static long ofBool(boolean value) {
        return value ? Values.TRUE : Values.FALSE;
    }

    /** The bits of a native function's {@code long} result. */
    public static long ofOptionalInt(long value) {
        return value == Natives.NIL ? Values.NIL : ofInt((int) value);
    }

    public static long bitsOf(@Nullable Object value) {
        if (value == null) {
            return Values.NIL;
        } else if (value instanceof Integer number) {
            return ofInt(number);
        }
        return value instanceof Boolean truth ? ofBool(truth) : REF;
    }

    /** The bits of a value that has a ref or is nil, where a deleted object is to stay visible. */
    public static long bitsOfFresh(@Nullable Object value) {
        return value == null ? Values.NIL : isDeleted(value) ? DELETED : REF;
    }

    @SuppressWarnings("unused") // Generated code pairs every object with bits in the same way.
    public static long bitsOfReference(Object reference) {
        return REFERENCE;
    }

    /** The bits that state and arrays hold. */
    static long digest(long bits, @Nullable Object ref) {
        return bits < 0 ? digestOfRef(bits, ref) : bits;
    }

    static long digestOfRef(long bits, @Nullable Object ref) {
        if (ref instanceof SimObject object) {
            return object.isDeleted() ? Values.NIL : Values.objectBits(object.number());
        }
        return bits != REF && ref instanceof String ? bits : Values.bits(Values.live(ref));
    }

    public static @Nullable Object box(long bits, @Nullable Object ref) {
        if (bits >= 0) {
            return Values.box(bits, null);
        }
        return isGone(bits, ref) ? null : ref;
    }

    private static boolean isDeleted(@Nullable Object ref) {
        return ref instanceof SimObject object && object.isDeleted();
    }

    private static boolean isGone(long bits, @Nullable Object ref) {
        return isDeleted(ref) && bits != DELETED;
    }

    public static boolean isTrue(long bits, @Nullable Object ref) {
        return bits >= 0 ? (int) bits != 0 : !isGone(bits, ref);
    }

    public static boolean isNil(long bits, @Nullable Object ref) {
        return bits >= 0 ? bits == Values.NIL : isGone(bits, ref);
    }

    public static long zeroToNil(long bits) {
        return (int) bits == 0 && bits > 0 ? Values.NIL : bits;
    }

    public static long nilToZero(long bits) {
        return bits == Values.NIL ? Values.INT_TAG : bits;
    }

    public static long nilToFalse(long bits) {
        return bits == Values.NIL ? Values.FALSE : bits;
    }

    /** Puts the ref where the caller will look for it. */
    public static long asResult(long bits, @Nullable Object ref, Context context) {
        if (bits < 0) {
            context.result = ref;
        }
        return bits;
    }

    /** Marks an array or map as held in a second place, and gives the bits back. */
    public static long share(long bits, @Nullable Object ref) {
        if (bits < 0 && ref instanceof Container container) {
            container.share();
        }
        return bits;
    }

    public static void pin(long bits, @Nullable Object ref) {
        if (bits < 0 && ref instanceof Container container) {
            container.pin();
        }
    }

    public static void unpin(long bits, @Nullable Object ref) {
        if (bits < 0 && ref instanceof Container container) {
            container.unpin();
        }
    }
}
