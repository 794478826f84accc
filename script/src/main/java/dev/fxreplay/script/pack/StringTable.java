package dev.fxreplay.script.pack;

import java.util.HashMap;
import java.util.Map;

/** The {@code Key=text} lines of a StringTbl file, which stand in for {@code $Key$} anywhere in a script. */
final class StringTable {
    private static final int MAX_KEY_LENGTH = 30;

    private final Map<String, String> texts = new HashMap<>();

    StringTable(String table) {
        for (String line : table.split("\n", -1)) {
            int equals = line.indexOf('=');
            if (equals > 0) {
                texts.putIfAbsent(line.substring(0, equals), line.substring(equals + 1));
            }
        }
    }

    /** Leaves unknown keys as they are, and every line where it was. */
    TextFile translate(TextFile script) {
        String text = script.text();
        StringBuilder out = new StringBuilder(text.length());
        int copied = 0;
        int open = text.indexOf('$');
        while (open >= 0) {
            int close = text.indexOf('$', open + 1);
            if (close < 0 || close - open - 1 > MAX_KEY_LENGTH) {
                open = close;
                continue;
            }
            String replacement = texts.get(text.substring(open + 1, close));
            if (replacement != null) {
                out.append(text, copied, open).append(replacement);
                copied = close + 1;
                if (out.length() > TextFile.MAX_BYTES) {
                    throw TextFile.tooLarge(script.path());
                }
            }
            open = text.indexOf('$', close + 1);
        }
        return new TextFile(
                script.path(), out.append(text, copied, text.length()).toString());
    }
}
