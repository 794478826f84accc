package dev.fxreplay.script.match;

import dev.fxreplay.script.pack.ContentException;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the words and values of one line of a match file from left to right. */
final class Line {
    static final String WORLD = "world";

    private static final Pattern INTEGER = Pattern.compile("[-+]?\\d+|0x\\p{XDigit}{1,8}");
    private static final Pattern REAL = Pattern.compile("[-+]?\\d+\\.\\d+([eE][-+]?\\d+)?|NaN|-?Infinity");
    private static final Pattern ID = Pattern.compile("(?!\\d{4})[A-Z0-9_]{4}");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\d_.-]*");
    private static final Pattern NUMBERED = Pattern.compile("#\\d{1,9}");
    private static final String PUNCTUATION = ",[]{}=\"";

    private final String path;
    private final int number;
    private final String text;
    private int at;
    private String usage = "";

    Line(String path, int number, String text) {
        this.path = path;
        this.number = number;
        this.text = text;
    }

    /** Says what the rest of the line should look like, for errors. */
    void expect(String form) {
        usage = "; write: " + form;
    }

    ContentException error(String cause) {
        return new ContentException(path, number, cause);
    }

    ContentException expected(String what) {
        String found = atEnd()
                ? "the end of the line"
                : "\"" + abridged(peek().isEmpty() ? text.substring(at, at + 1) : peek()) + "\"";
        return error("expected " + what + ", found " + found + usage);
    }

    private static String abridged(String word) {
        return word.length() > 40 ? word.substring(0, 40) + "..." : word;
    }

    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    /** Whether only space or a comment is left. After the line's start, {@code #} before a digit is an object. */
    boolean atEnd() {
        boolean first = at == 0;
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        if (at == text.length() || text.startsWith("//", at)) {
            return true;
        }
        boolean comment =
                text.charAt(at) == '#' && (first || at + 1 == text.length() || !Character.isDigit(text.charAt(at + 1)));
        at = comment ? text.length() : at;
        return comment;
    }

    void finish() {
        if (!atEnd()) {
            throw expected("the end of the line");
        }
    }

    /** The next run of characters up to a space or punctuation. */
    String peek() {
        if (atEnd()) {
            return "";
        }
        int end = at;
        while (end < text.length() && !isSpace(text.charAt(end)) && PUNCTUATION.indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return text.substring(at, end);
    }

    private String take() {
        String word = peek();
        at += word.length();
        return word;
    }

    /** Steps over the keyword, in any letter case, if it is next. */
    boolean accept(String keyword) {
        boolean found = peek().equalsIgnoreCase(keyword);
        at += found ? keyword.length() : 0;
        return found;
    }

    private boolean acceptSign(String sign) {
        boolean found = !atEnd() && text.startsWith(sign, at);
        at += found ? sign.length() : 0;
        return found;
    }

    /** A word, or any text in quotes. */
    String word(String what) {
        if (acceptSign("\"")) {
            return quoted();
        } else if (peek().isEmpty()) {
            throw expected(what);
        }
        return take();
    }

    boolean hasInteger() {
        return INTEGER.matcher(peek()).matches();
    }

    int integer(String what) {
        boolean hex = peek().startsWith("0x");
        long value = longInteger(what);
        if (!hex && value != (int) value) {
            throw error(value + " does not fit in 32 bits");
        }
        return (int) value;
    }

    long longInteger(String what) {
        if (!hasInteger()) {
            throw expected(what);
        }
        String word = take();
        try {
            return word.startsWith("0x") ? Long.parseLong(word.substring(2), 16) : Long.parseLong(word);
        } catch (NumberFormatException e) {
            throw error(abridged(word) + " is too large");
        }
    }

    /** Points of energy, in thousandths. */
    int points() {
        if (!peek().matches("[-+]?\\d{1,7}(\\.\\d{1,3})?")) {
            throw expected("points, such as -10 or 2.5");
        }
        long thousandths = new BigDecimal(take()).movePointRight(3).longValue();
        if (thousandths != (int) thousandths) {
            throw error("energy changes by at most 2147483.647 points");
        }
        return (int) thousandths;
    }

    /** Where only an id can stand, any word is one. */
    Id id() {
        return Id.of(acceptSign("id\"") ? quoted() : word("an id such as HERO"));
    }

    /** An object, or null for the world. */
    @Nullable
    Object target() {
        return accept(WORLD) ? null : object();
    }

    Object object() {
        if (acceptSign("@\"")) {
            return new ObjectName(quoted());
        } else if (NUMBERED.matcher(peek()).matches()) {
            return new ObjectRef(Integer.parseInt(take().substring(1)));
        } else if (!NAME.matcher(peek()).matches() || peek().equalsIgnoreCase(WORLD)) {
            throw expected("an object's name");
        }
        return new ObjectName(take());
    }

    /** Adds all values up to the end of the line. Commas between them are allowed. */
    void valuesInto(List<@Nullable Object> values) {
        while (!atEnd()) {
            values.add(value(0));
            acceptSign(",");
        }
    }

    private @Nullable Object value(int depth) {
        if (depth > Limits.VALUE_NESTING) {
            throw error("arrays and maps may nest at most " + Limits.VALUE_NESTING + " deep");
        } else if (acceptSign("\"")) {
            return quoted();
        } else if (acceptSign("[")) {
            return array(depth);
        } else if (acceptSign("{")) {
            return map(depth);
        } else if (hasInteger()) {
            return integer("a number");
        } else if (REAL.matcher(peek()).matches()) {
            return Double.valueOf(take());
        } else if (isId(peek()) || text.startsWith("id\"", at)) {
            return id();
        } else if (accept("nil")) {
            return null;
        } else if (accept("true")) {
            return true;
        } else if (accept("false")) {
            return false;
        } else if (peek().equals("@")
                || NUMBERED.matcher(peek()).matches()
                || NAME.matcher(peek()).matches()) {
            return object();
        }
        throw expected("a value");
    }

    private ValueArray array(int depth) {
        ValueArray array = new ValueArray(0);
        while (!acceptSign("]")) {
            array.add(value(depth + 1));
            acceptSign(",");
        }
        return array;
    }

    private ValueMap map(int depth) {
        ValueMap map = new ValueMap();
        while (!acceptSign("}")) {
            Object key = value(depth + 1);
            if (!acceptSign("=")) {
                throw expected("= after a key");
            }
            map.put(key, value(depth + 1));
            acceptSign(",");
        }
        return map;
    }

    /** The opening quote has been read. */
    private String quoted() {
        StringBuilder out = new StringBuilder();
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == '"') {
                return out.toString();
            }
            out.append(c == '\\' && at < text.length() ? escaped(text.charAt(at++)) : c);
        }
        throw error("a closing quote is missing");
    }

    private char escaped(char c) {
        if (c == 'u' && at + 4 <= text.length() && text.substring(at, at + 4).matches("\\p{XDigit}+")) {
            at += 4;
            return (char) Integer.parseInt(text.substring(at - 4, at), 16);
        } else if (c == 'n') {
            return '\n';
        } else if (c == '"' || c == '\\') {
            return c;
        }
        throw error("\\" + c + " is no escape; write \\\\, \\\", \\n or \\uXXXX");
    }

    static boolean isId(String word) {
        return ID.matcher(word).matches();
    }

    /** Whether the word reads as an object's name wherever it stands. */
    static boolean isPlainName(String word) {
        return NAME.matcher(word).matches()
                && !isId(word)
                && !REAL.matcher(word).matches()
                && Stream.of(WORLD, "nil", "true", "false").noneMatch(word::equalsIgnoreCase);
    }
}
