package dev.fxreplay.replayer.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;

import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.script.pack.TextFile;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import org.jspecify.annotations.Nullable;

/** Reads JSON Lines as people save them: with any line ends and blank lines, in UTF-8, Windows-1252 or UTF-16. */
final class JsonInput implements LineInput {
    private final BufferedReader lines;

    /** Whether lines arrive as one character a byte, still to be decoded. */
    private final boolean raw;

    private long number;
    private long readOfThisLine;

    JsonInput(InputStream stream) throws IOException {
        InputStream in = new BufferedInputStream(stream);
        in.mark(2);
        int start = in.read() << 8 | in.read();
        in.reset();
        raw = start != 0xFFFE && start != 0xFEFF;
        lines = new BufferedReader(
                new FilterReader(new InputStreamReader(in, raw ? ISO_8859_1 : UTF_16)) {
                    @Override
                    public int read(char[] into, int offset, int length) throws IOException {
                        if (readOfThisLine > MAX_LINE) {
                            throw new Malformed("a line may have at most " + MAX_LINE + " characters");
                        }
                        int count = super.read(into, offset, length);
                        readOfThisLine += count;
                        return count;
                    }
                },
                1 << 16);
    }

    @Override
    public @Nullable Line next() throws IOException {
        while (true) {
            number++;
            readOfThisLine = 0;
            String text = lines.readLine();
            if (text == null) {
                number--;
                return null;
            }
            if (raw && !isAscii(text)) {
                text = TextFile.decode("", text.getBytes(ISO_8859_1)).text();
            }
            if (!text.isBlank()) {
                return JsonParsing.parse(text);
            }
        }
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 127) {
                return false;
            }
        }
        return true;
    }

    @Override
    public long number() {
        return number;
    }
}
