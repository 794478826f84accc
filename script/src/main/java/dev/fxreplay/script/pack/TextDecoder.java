package dev.fxreplay.script.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/** Turns a file's bytes into text. Most take a single pass, since a cold JVM pays dearly for each. */
final class TextDecoder {
    /** The bytes below this one, as signed, are all that Windows-1252 reads otherwise than Latin-1. */
    private static final byte FIRST_SHARED_WITH_LATIN_1 = (byte) 0xA0;

    private TextDecoder() {}

    /** The text without a byte-order mark, and with {@code \n} for every line end. */
    static String decode(byte[] file) {
        byte[] bytes = isUtf16(file) ? new String(file, UTF_16).getBytes(UTF_8) : file.clone();
        int length = 0;
        byte lowest = 0;
        byte previous = 0;
        for (byte next : bytes) {
            if (next > '\r') {
                bytes[length++] = next;
            } else if (next != '\n' || previous != '\r') {
                bytes[length++] = next == '\r' ? (byte) '\n' : next;
                lowest = next < lowest ? next : lowest;
            }
            previous = next;
        }
        if (lowest < 0) {
            CharBuffer text = CharBuffer.allocate(length);
            if (!UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(bytes, 0, length), text, true)
                    .isError()) {
                return text.flip().position(text.get(0) == '\uFEFF' ? 1 : 0).toString();
            }
        }
        return new String(
                bytes, 0, length, lowest < FIRST_SHARED_WITH_LATIN_1 ? Charset.forName("windows-1252") : ISO_8859_1);
    }

    private static boolean isUtf16(byte[] file) {
        int mark = file.length < 2 ? 0 : (file[0] & 0xFF) << 8 | (file[1] & 0xFF);
        return mark == 0xFEFF || mark == 0xFFFE;
    }
}
