package dev.fxreplay.sim.value;

import java.util.IdentityHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value is null, an {@link Integer}, {@link Boolean}, {@link String}, {@link Double}, {@link Id}, {@link Reference},
 * {@link ValueArray} or {@link ValueMap}.
 *
 * <p>Hot paths carry one unboxed, as a {@code long bits} and an {@code Object ref}. Nil, integers and booleans are all
 * in the bits and have no ref. For the rest the bits are negative and are the value's digest. Equal values have equal
 * bits.
 */
public final class Values {
    public static final long NIL = 0;
    public static final long INT_TAG = 1L << 32;
    public static final long FALSE = 2L << 32;
    public static final long TRUE = FALSE | 1;

    private static final long OBJECT_TAG = Long.MIN_VALUE | 3L << 32;
    private static final long REAL_SALT = 0x5265616CL;

    private Values() {}

    public static long intBits(int value) {
        return INT_TAG | (value & 0xFFFFFFFFL);
    }

    public static long boolBits(boolean value) {
        return value ? TRUE : FALSE;
    }

    public static boolean isInt(long bits) {
        return bits >>> 32 == 1;
    }

    /** Whether the value needs its ref beside the bits. */
    public static boolean hasRef(long bits) {
        return bits < 0;
    }

    /** The bits of a string whose {@link Digests#text} is known. */
    public static long stringBits(long textDigest) {
        return refBits(textDigest | 1);
    }

    /** The bits of the object with that number. */
    public static long objectBits(int number) {
        return OBJECT_TAG | number;
    }

    public static boolean isObject(long bits) {
        return bits >>> 32 == OBJECT_TAG >>> 32;
    }

    static long refBits(long digest) {
        return digest | Long.MIN_VALUE;
    }

    /** The bits of any value; refuses what is not a value. */
    public static long bits(@Nullable Object value) {
        if (value == null) {
            return NIL;
        } else if (value instanceof Integer number) {
            return intBits(number);
        } else if (value instanceof Boolean truth) {
            return boolBits(truth);
        } else if (value instanceof String text) {
            return stringBits(Digests.text(text));
        } else if (value instanceof Container container) {
            return container.bits();
        } else if (value instanceof Id id) {
            return id.bits();
        } else if (value instanceof Reference reference) {
            return objectBits(reference.number());
        } else if (value instanceof ObjectName name) {
            return name.bits();
        } else if (value instanceof Double real) {
            return refBits(Digests.mix(Double.doubleToLongBits(real) ^ REAL_SALT));
        }
        throw new IllegalArgumentException("a " + value.getClass().getName()
                + " is not a value; use an int, boolean, String, double, Id, object, ValueArray or ValueMap");
    }

    /** The value that bits and ref stand for. */
    public static @Nullable Object box(long bits, @Nullable Object ref) {
        if (bits < 0) {
            return ref;
        } else if (isInt(bits)) {
            return (int) bits;
        }
        return bits == NIL ? null : bits == TRUE;
    }

    /** The value, or null if it refers to a deleted object. */
    public static @Nullable Object live(@Nullable Object value) {
        return isReference(value) && value instanceof Reference reference && reference.isDeleted() ? null : value;
    }

    /** Ruling out the common classes first spares them the test for an interface, which is slow when it fails. */
    static boolean isReference(@Nullable Object value) {
        return !(value instanceof Integer
                        || value instanceof String
                        || value instanceof Container
                        || value instanceof Boolean
                        || value instanceof Id)
                && value instanceof Reference;
    }

    /** Marks an array or map as held in more than one place, so that the next writer copies it. */
    public static @Nullable Object share(@Nullable Object value) {
        if (value instanceof Container container) {
            container.share();
        }
        return value;
    }

    /** The value with each live object replaced by its {@link ObjectRef}: unchanging, and free of any world. */
    public static @Nullable Object detach(@Nullable Object value) {
        if (value instanceof Container) {
            return replaceReferences(value, Values::detach);
        }
        return isReference(value) && value instanceof Reference reference ? new ObjectRef(reference.number()) : value;
    }

    /** The value with each {@link Reference} and {@link ObjectName} in it replaced. */
    public static @Nullable Object replaceReferences(
            @Nullable Object value, UnaryOperator<@Nullable Object> replacement) {
        if (value instanceof Container container) {
            return container.replaceReferences(replacement, new IdentityHashMap<>());
        }
        return isReference(value) || value instanceof ObjectName ? replacement.apply(value) : value;
    }

    /** The value as a script would write it. */
    public static String show(@Nullable Object value) {
        if (value instanceof String text) {
            return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        }
        return value == null ? "nil" : value.toString();
    }
}
