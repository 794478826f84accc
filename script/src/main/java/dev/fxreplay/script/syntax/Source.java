package dev.fxreplay.script.syntax;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The decoded text of one script, and the path that messages show for it. */
public final class Source {
    private final String path;
    private final String text;
    private final int[] lineStarts;
    /** Kept so that many errors on one very long line share one copy of it. */
    private @Nullable Line latest;

    private record Line(int number, String text) {}

    /** Lines may end in LF, CRLF or CR. */
    public Source(String path, String text) {
        this.path = path;
        this.text = text;
        this.lineStarts = findLineStarts(text.toCharArray());
    }

    private static int[] findLineStarts(char[] text) {
        int[] starts = new int[16];
        int count = 1;
        for (int i = 0; i < text.length; i++) {
            char c = text[i];
            if (c == '\n' || (c == '\r' && (i + 1 == text.length || text[i + 1] != '\n'))) {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, count * 2);
                }
                starts[count++] = i + 1;
            }
        }
        return Arrays.copyOf(starts, count);
    }

    public String path() {
        return path;
    }

    public String text() {
        return text;
    }

    public int lineCount() {
        return lineStarts.length;
    }

    /** The line, counted from 1, that holds the character at {@code offset}. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The text of a line, counted from 1, without its line break. */
    public String line(int line) {
        Line known = latest;
        if (known == null || known.number != line) {
            int end = line < lineStarts.length ? lineStarts[line] : text.length();
            known = new Line(line, text.substring(lineStarts[line - 1], end).stripTrailing());
            latest = known;
        }
        return known.text;
    }

    /** An error at a character offset. */
    public Diagnostic error(int offset, String message) {
        return diagnostic(Diagnostic.Severity.ERROR, offset, message);
    }

    /** A warning at a character offset. */
    public Diagnostic warning(int offset, String message) {
        return diagnostic(Diagnostic.Severity.WARNING, offset, message);
    }

    private Diagnostic diagnostic(Diagnostic.Severity severity, int offset, String message) {
        int line = lineOf(offset);
        return new Diagnostic(severity, path, line, offset - lineStarts[line - 1] + 1, message, line(line));
    }

    @Override
    public String toString() {
        return path;
    }
}
