package dev.fxreplay.script.syntax;

/**
 * An error or warning about a place in a text file.
 *
 * @param line counted from 1; 0 if the whole file is meant
 * @param column counted from 1; 0 if the whole line is meant
 * @param sourceLine the text of that line; empty if there is none to show
 */
public record Diagnostic(Severity severity, String file, int line, int column, String message, String sourceLine) {
    private static final int SHOWN_EACH_SIDE = 100;

    /** Errors keep content from running; warnings do not. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** {@code file:line:column: error: message}, then the source line with a caret under the column. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(file);
        if (line > 0) {
            text.append(':').append(line);
        }
        if (column > 0) {
            text.append(':').append(column);
        }
        text.append(isError() ? ": error: " : ": warning: ").append(message);
        if (!sourceLine.isBlank()) {
            appendExcerpt(text);
        }
        return text.toString();
    }

    private void appendExcerpt(StringBuilder text) {
        int caret = Math.min(Math.max(column - 1, 0), sourceLine.length());
        int from = Math.max(0, caret - SHOWN_EACH_SIDE);
        int to = Math.min(sourceLine.length(), caret + SHOWN_EACH_SIDE);
        text.append("\n    ");
        for (int i = from; i < to; i++) {
            char c = sourceLine.charAt(i);
            text.append(Character.isISOControl(c) ? ' ' : c);
        }
        if (column > 0) {
            text.append("\n    ").append(" ".repeat(caret - from)).append('^');
        }
    }
}
