package dev.fxreplay.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A reusable buffer that writes the Protocol Buffers encoding. Fields at their default are left out. */
final class WireWriter {
    private static final int KEPT_BYTES = 4 << 20;

    private byte[] bytes = new byte[256];
    private int size;

    byte[] array() {
        return bytes;
    }

    int size() {
        return size;
    }

    WireWriter clear() {
        if (bytes.length > KEPT_BYTES) {
            bytes = new byte[256];
        }
        size = 0;
        return this;
    }

    void varint(long value) {
        reserve(Varints.MAX_BYTES);
        size = Varints.put(bytes, size, value);
    }

    /** The array, with room for that many more bytes. After filling some, say where they end with {@link #setSize}. */
    byte[] room(int length) {
        reserve(length);
        return bytes;
    }

    void setSize(int end) {
        size = end;
    }

    void uint32(int value) {
        reserve(Varints.MAX_BYTES);
        size = Varints.putSmall(bytes, size, value);
    }

    void field(int tag, int value) {
        reserve(Varints.MAX_BYTES);
        size = putField(bytes, size, tag, value);
    }

    /** Puts a field whose tag takes one byte, as all of ours do. */
    static int putField(byte[] to, int at, int tag, int value) {
        if (value == 0) {
            return at;
        }
        to[at] = (byte) tag;
        return Varints.putSmall(to, at + 1, value);
    }

    void field(int tag, boolean value) {
        field(tag, value ? 1 : 0);
    }

    void fixed64Field(int tag, long value) {
        if (value != 0) {
            varint(tag);
            fixed32((int) value);
            fixed32((int) (value >>> 32));
        }
    }

    void field(int tag, String text) {
        if (!text.isEmpty()) {
            field(tag, text.getBytes(UTF_8));
        }
    }

    void field(int tag, byte[] data) {
        field(tag, data, 0, data.length);
    }

    void field(int tag, WireWriter packed) {
        if (packed.size > 0) {
            field(tag, packed.bytes, 0, packed.size);
        }
    }

    void field(int tag, byte[] data, int offset, int length) {
        varint(tag);
        varint(length);
        raw(data, offset, length);
    }

    void fixed32(int value) {
        reserve(Integer.BYTES);
        size += Integer.BYTES;
        setFixed32(size - Integer.BYTES, value);
    }

    void setFixed32(int at, int value) {
        for (int i = 0; i < Integer.BYTES; i++) {
            bytes[at + i] = (byte) (value >>> (8 * i));
        }
    }

    void raw(WireWriter other) {
        raw(other.bytes, 0, other.size);
    }

    void raw(byte[] data, int offset, int length) {
        reserve(length);
        System.arraycopy(data, offset, bytes, size, length);
        size += length;
    }

    /** Starts a nested message or packed field. Give the result to {@link #close}. */
    int open(int tag) {
        reserve(2);
        bytes[size] = (byte) tag;
        size += 2;
        return size;
    }

    /** Fills in the length, for which {@link #open} left one byte. */
    void close(int start) {
        if (size - start < 0x80) {
            bytes[start - 1] = (byte) (size - start);
        } else {
            closeLong(start);
        }
    }

    private void closeLong(int start) {
        int length = size - start;
        int extra = (31 - Integer.numberOfLeadingZeros(length)) / 7;
        reserve(extra);
        System.arraycopy(bytes, start, bytes, start + extra, length);
        size = Varints.putLongest(bytes, start - 1, length) + length;
    }

    /** Writes UTF-8 in which a lone surrogate keeps its three-byte form, so that every string comes back as it was. */
    void textField(int tag, String text) {
        int start = open(tag);
        reserve(3 * text.length());
        int i = 0;
        while (i < text.length()) {
            int point = text.codePointAt(i);
            i += Character.charCount(point);
            int following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
            bytes[size++] = (byte) (following == 0 ? point : 0xFF80 >> following | point >> (6 * following));
            for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
                bytes[size++] = (byte) (0x80 | (point >> shift & 0x3F));
            }
        }
        close(start);
    }

    private void reserve(int length) {
        if (length > bytes.length - size) {
            grow(length);
        }
    }

    private void grow(int length) {
        bytes = Arrays.copyOf(bytes, Math.max(size + length, size + size / 2) + Varints.MAX_BYTES);
    }
}
