package dev.fxreplay.recorder;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The varints of Protocol Buffers, a word at a time: a branch on their length would often be mispredicted. */
final class Varints {
    static final int MAX_BYTES = 10;

    /** The bits that say that another byte follows, in the five bytes that any integer value fits. */
    static final long MORE_BITS = 0x80_8080_8080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private Varints() {}

    /**
     * Puts a varint where there is room for the longest, and returns where it ends.
     */
    static int put(byte[] to, int at, long value) {
        if (value >>> 35 != 0) {
            return putLongest(to, at, value);
        }
        int more = bytesAfterFirst(value);
        LONGS.set(to, at, encode(value, more));
        return at + 1 + more;
    }

    /** Where the varint at that place ends if it is the value's usual form, and otherwise -1. Reads eight bytes. */
    static int endIfEqual(byte[] from, int at, long smallValue) {
        int more = bytesAfterFirst(smallValue);
        long difference = (word(from, at) ^ encode(smallValue, more)) << (56 - 8 * more);
        return difference == 0 ? at + 1 + more : -1;
    }

    /** Divides the highest bit's place by 7. */
    private static int bytesAfterFirst(long value) {
        return ((63 - Long.numberOfLeadingZeros(value | 1)) * 37) >>> 8;
    }

    private static long encode(long value, int bytesAfterFirst) {
        long spread = value + (value & -0x80);
        spread += spread & -0x8000;
        spread += spread & -0x80_0000;
        spread += spread & -0x8000_0000L;
        return spread | 0x8080_8080L >>> (32 - 8 * bytesAfterFirst);
    }

    /** As {@link #put}, and quicker for a number that mostly fits two bytes. */
    static int putSmall(byte[] to, int at, int number) {
        if (number >>> 14 != 0) {
            return putLongest(to, at, Integer.toUnsignedLong(number));
        }
        int more = (0x7F - number) >>> 31;
        LONGS.set(to, at, (long) (number + (number & -0x80) + (more << 7)));
        return at + 1 + more;
    }

    /** Touches no byte beyond the varint. */
    static int putLongest(byte[] to, int start, long value) {
        int at = start;
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            to[at++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        to[at] = (byte) rest;
        return at + 1;
    }

    /** The eight bytes from there on, the first lowest. */
    static long word(byte[] from, int at) {
        return (long) LONGS.get(from, at);
    }

    /** The value of a varint of at most five bytes, above which the word is 0. */
    static long value(long word) {
        return (word & 0x7F)
                | ((word >>> 1) & (0x7FL << 7))
                | ((word >>> 2) & (0x7FL << 14))
                | ((word >>> 3) & (0x7FL << 21))
                | ((word >>> 4) & (0x7FL << 28));
    }
}
