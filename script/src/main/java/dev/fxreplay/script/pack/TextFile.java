package dev.fxreplay.script.pack;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * A text file, the same however it was saved.
 *
 * @param path where it was found, starting with the content argument as it was given; a packed group counts as a folder
 * @param text without byte-order mark, and with {@code \n} for every line end
 */
public record TextFile(String path, String text) {
    /** The largest text file that is read, in bytes. */
    public static final int MAX_BYTES = 16 << 20;

    /** Reads a file from disk. */
    public static TextFile read(Path path) {
        return Entry.onDisk(path).text();
    }

    /** Decodes UTF-8 or, where that is not valid, Windows-1252. UTF-16 needs its byte-order mark. */
    public static TextFile decode(String path, byte[] bytes) {
        String text = characters(bytes);
        if (text.startsWith("\uFEFF")) {
            text = text.substring(1);
        }
        return new TextFile(
                path, text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n'));
    }

    private static String characters(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        if (mark == 0xFEFF || mark == 0xFFFE) {
            return new String(bytes, UTF_16);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    /** The text as UTF-8, which decodes to an equal file. */
    public byte[] bytes() {
        return text.getBytes(UTF_8);
    }

    /** The SHA-256 of {@link #bytes()} in hexadecimal, and so blind to encoding, byte-order mark and line ends. */
    public String fingerprint() {
        return fingerprint(bytes());
    }

    /** The SHA-256 of any file's bytes, in hexadecimal. */
    public static String fingerprint(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256", e);
        }
    }

    static ContentException tooLarge(String path) {
        return new ContentException(path, "larger than the limit of " + (MAX_BYTES >> 20) + " MiB for a text file");
    }
}
