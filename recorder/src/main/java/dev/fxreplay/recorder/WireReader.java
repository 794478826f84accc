package dev.fxreplay.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Reads the Protocol Buffers encoding from a range of bytes, and never beyond it. */
final class WireReader {
    private static final byte[] NOTHING = {};
    private static final String CUT_SHORT = "a message is cut short";

    private byte[] bytes;
    private int position;
    private int limit;

    WireReader() {
        this(NOTHING, 0, 0);
    }

    WireReader(byte[] bytes, int offset, int length) {
        this.bytes = bytes;
        this.position = offset;
        this.limit = offset + length;
    }

    /** Goes to the range that {@code other} has left. */
    void moveTo(WireReader other) {
        bytes = other.bytes;
        position = other.position;
        limit = other.limit;
    }

    WireReader copy() {
        return new WireReader(bytes, position, remaining());
    }

    byte[] array() {
        return bytes;
    }

    int position() {
        return position;
    }

    int remaining() {
        return limit - position;
    }

    boolean hasMore() {
        return position < limit;
    }

    /** For numbers that mostly fit one byte. Small enough to be inlined wherever it is hot. */
    long varint() {
        int at = position;
        if (at < limit && bytes[at] >= 0) {
            position = at + 1;
            return bytes[at];
        }
        return varintOfAnyLength();
    }

    /** As {@link #varint}, and quicker where the length is hard to predict. */
    long varintOfAnyLength() {
        int at = position;
        if (at <= bytes.length - Long.BYTES) {
            long word = Varints.word(bytes, at);
            long lastBytes = ~word & Varints.MORE_BITS;
            int end = at + 1 + (Long.numberOfTrailingZeros(lastBytes) >> 3);
            if (lastBytes != 0 && end <= limit) {
                position = end;
                return Varints.value(word & (lastBytes ^ (lastBytes - 1)));
            }
        }
        return longVarint();
    }

    private long longVarint() {
        long value = 0;
        int at = position;
        for (int shift = 0; shift < Long.SIZE && at < limit; shift += 7) {
            int next = bytes[at++];
            value |= (long) (next & 0x7F) << shift;
            if (next >= 0) {
                position = at;
                return value;
            }
        }
        throw new Damage(CUT_SHORT);
    }

    /** Passes over the next tag if it is that one, which takes one byte. */
    boolean takes(int tag) {
        boolean found = position < limit && bytes[position] == tag;
        if (found) {
            position++;
        }
        return found;
    }

    /** Passes over the next varint if it is at once seen to be that value, which is below 2^35. */
    boolean takesVarint(long value) {
        int end = position <= bytes.length - Long.BYTES ? Varints.endIfEqual(bytes, position, value) : -1;
        boolean found = end >= 0 && end <= limit;
        if (found) {
            position = end;
        }
        return found;
    }

    int uint32() {
        return (int) varint();
    }

    boolean bool() {
        return varint() != 0;
    }

    int fixed32() {
        int at = advance(Integer.BYTES);
        return (bytes[at] & 0xFF) | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF) << 16 | bytes[at + 3] << 24;
    }

    long fixed64() {
        return Integer.toUnsignedLong(fixed32()) | (long) fixed32() << 32;
    }

    /** The nested message or packed field that comes next. */
    WireReader nested() {
        long length = varint();
        return new WireReader(bytes, advance(length), (int) length);
    }

    /** Narrows the range to the next bytes, a nested message or packed field. Give the result to {@link #leave}. */
    int enter(long length) {
        Damage.check(length >= 0 && length <= limit - position, CUT_SHORT);
        int outer = limit;
        limit = position + (int) length;
        return outer;
    }

    void leave(int outer) {
        position = limit;
        limit = outer;
    }

    byte[] data() {
        int start = advance(varint());
        return Arrays.copyOfRange(bytes, start, position);
    }

    String string() {
        int start = advance(varint());
        return new String(bytes, start, position - start, UTF_8);
    }

    /** Reads what {@link WireWriter#textField} wrote. */
    String text() {
        int at = advance(varint());
        int signs = 0;
        for (int i = at; i < position; i++) {
            signs |= bytes[i];
        }
        if (signs >= 0) {
            return new String(bytes, at, position - at, UTF_8);
        }
        StringBuilder text = new StringBuilder(position - at);
        while (at < position) {
            int point = bytes[at++];
            if (point < 0) {
                int following = Integer.numberOfLeadingZeros(~point) - 25;
                Damage.check(following >= 1 && following <= 3 && following <= position - at, "a text is not UTF-8");
                point &= 0x3F >> following;
                for (int i = 0; i < following; i++) {
                    point = point << 6 | (bytes[at++] & 0x3F);
                }
                Damage.check(Character.isValidCodePoint(point), "a text is not UTF-8");
            }
            text.appendCodePoint(point);
        }
        return text.toString();
    }

    /** Passes over a field, such as one that a later release has added. */
    void skip(int tag) {
        switch (tag & 7) {
            case Schema.VARINT -> varint();
            case Schema.FIXED64 -> advance(Long.BYTES);
            case Schema.BYTES -> advance(varint());
            case Schema.FIXED32 -> advance(Integer.BYTES);
            default -> throw new Damage("a message is malformed");
        }
    }

    /** Passes over that many bytes, and returns where they start. */
    private int advance(long length) {
        Damage.check(length >= 0 && length <= limit - position, CUT_SHORT);
        position += (int) length;
        return position - (int) length;
    }
}
