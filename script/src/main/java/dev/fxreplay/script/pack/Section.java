package dev.fxreplay.script.pack;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One {@code [Name]} section of a DefCore.txt or ActMap.txt, with its {@code Key=value} lines.
 *
 * <p>As in the game, the first line with a key counts and lines of any other form are comments. Unlike there, letter
 * case and spaces around a key do not matter.
 */
public final class Section {
    /** A section without entries. */
    public static final Section EMPTY = new Section("", "", 0);

    private record Line(int number, String value) {}

    private final String path;
    private final String name;
    private final int line;
    private final Map<String, Line> lines = new HashMap<>();

    private Section(String path, String name, int line) {
        this.path = path;
        this.name = name;
        this.line = line;
    }

    /** Every section of a file, in order. */
    public static List<Section> parse(TextFile file) {
        List<Section> sections = new ArrayList<>();
        Section current = null;
        int number = 0;
        for (String raw : file.text().split("\n", -1)) {
            number++;
            String line = strip(raw);
            int equals = line.indexOf('=');
            if (line.startsWith("[") && line.indexOf(']') > 0) {
                current = new Section(file.path(), strip(line.substring(1, line.indexOf(']'))), number);
                sections.add(current);
            } else if (current != null && equals > 0 && Character.isLetter(line.charAt(0))) {
                Line value = new Line(number, strip(line.substring(equals + 1)));
                current.lines.putIfAbsent(fold(strip(line.substring(0, equals))), value);
            }
        }
        return sections;
    }

    /** Text pasted from a web page brings no-break spaces along. */
    private static String strip(String text) {
        return text.replace('\u00a0', ' ').strip();
    }

    private static String fold(String key) {
        return key.toLowerCase(Locale.ROOT);
    }

    /** Whether this section has the given name. */
    public boolean is(String sectionName) {
        return name.equalsIgnoreCase(sectionName);
    }

    /** The file that holds this section. */
    public String path() {
        return path;
    }

    /** The line of an entry, or of the section's heading if it has no such entry. */
    public int line(String key) {
        Line found = lines.get(fold(key));
        return found == null ? line : found.number;
    }

    /** An entry's text, or null if it is missing. */
    public @Nullable String text(String key) {
        Line found = lines.get(fold(key));
        return found == null ? null : found.value;
    }

    /** An entry's text. */
    public String text(String key, String fallback) {
        String text = text(key);
        return text == null ? fallback : text;
    }

    /** The number that an entry starts with. */
    public int number(String key, int fallback) {
        String text = text(key);
        return text == null ? fallback : leadingNumber(text, fallback);
    }

    /** The comma-separated numbers of an entry, cut or padded with zeros to the given count. */
    public int[] numbers(String key, int count) {
        int[] numbers = new int[count];
        String[] parts = text(key, "").split(",", -1);
        for (int i = 0; i < Math.min(count, parts.length); i++) {
            numbers[i] = leadingNumber(parts[i].strip(), 0);
        }
        return numbers;
    }

    /** The decimal or {@code 0x} number at the start of a text, wrapped to 32 bits. */
    public static int leadingNumber(String text, int fallback) {
        boolean negative = text.startsWith("-");
        int at = negative || text.startsWith("+") ? 1 : 0;
        int radix = text.regionMatches(true, at, "0x", 0, 2) ? 16 : 10;
        int start = radix == 16 ? at + 2 : at;
        int value = 0;
        for (at = start; at < text.length() && Character.digit(text.charAt(at), radix) >= 0; at++) {
            value = value * radix + Character.digit(text.charAt(at), radix);
        }
        return at == start ? fallback : negative ? -value : value;
    }
}
