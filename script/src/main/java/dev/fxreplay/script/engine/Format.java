package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The game's placeholders: {@code %d %x %X %c %s %i %v}, with a width and a precision but no other flags. */
final class Format {
    private static final int USUAL_LENGTH = 48;

    private final @Nullable Object[] args;

    private final int argLimit;
    private final Context context;
    private final StringBuilder out = new StringBuilder(USUAL_LENGTH);
    private int used;

    private Format(@Nullable Object[] args, int argLimit, Context context) {
        this.args = args;
        this.argLimit = argLimit;
        this.context = context;
    }

    /** A call has ten arguments, so {@code argLimit} is what the function's own parameters leave. */
    static String apply(Context context, @Nullable String pattern, @Nullable Object[] args, int argLimit) {
        String text = new Format(args, argLimit, context).expand(pattern == null ? "" : pattern);
        context.chargeFor(text.length());
        return text;
    }

    private String expand(String pattern) {
        int at = 0;
        for (int percent = pattern.indexOf('%'); percent >= 0; percent = pattern.indexOf('%', at)) {
            out.append(pattern, at, percent);
            int end = percent + 1;
            while (end < pattern.length() && (pattern.charAt(end) == '.' || isDigit(pattern.charAt(end)))) {
                end++;
            }
            if (end < pattern.length() && placeholder(pattern, percent + 1, end)) {
                at = end + 1;
            } else {
                out.append('%');
                at = percent + 1;
            }
            checkLength(0);
        }
        out.append(pattern, at, pattern.length());
        checkLength(0);
        return out.toString();
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private boolean placeholder(String pattern, int start, int end) {
        char type = pattern.charAt(end);
        if (start == end && type == 'd') {
            out.append(Conversions.intOrZero(take()));
        } else if (start == end && type == 's') {
            out.append(string());
        } else {
            return otherPlaceholder(type, pattern, start, end);
        }
        return true;
    }

    private boolean otherPlaceholder(char type, String pattern, int start, int end) {
        int dot = start;
        while (dot < end && pattern.charAt(dot) != '.') {
            dot++;
        }
        int width = number(pattern, start, dot);
        int precision = dot == end ? -1 : number(pattern, dot + 1, end);
        switch (type) {
            case 'd', 'x', 'X' ->
                integer(type, Conversions.intOrZero(take()), width, precision, pattern.charAt(start) == '0');
            case 'c' -> pad(character(Conversions.intOrZero(take()) & 0xff), width);
            case 's' -> {
                String text = string();
                pad(precision >= 0 && precision < text.length() ? text.substring(0, precision) : text, width);
            }
            case 'i' -> {
                Id id = TextFunctions.toId(take());
                out.append(id == null ? "NONE" : id.name());
            }
            case 'v' -> {
                if (context.strictLevel() >= 3 || !isZero(peek())) {
                    show(take());
                } else {
                    out.append('0');
                }
            }
            case '%' -> out.append('%');
            default -> {
                return false;
            }
        }
        return true;
    }

    private static String character(int code) {
        return code == 0 ? "" : String.valueOf(TextFunctions.character(code));
    }

    private int number(String pattern, int start, int end) {
        int value = 0;
        for (int i = start; i < end && isDigit(pattern.charAt(i)); i++) {
            value = value * 10 + pattern.charAt(i) - '0';
            checkLength(value);
        }
        return value;
    }

    private void integer(char type, int value, int width, int precision, boolean zeros) {
        String sign = type == 'd' && value < 0 ? "-" : "";
        String digits = type == 'd' ? Long.toString(Math.abs((long) value)) : Integer.toHexString(value);
        int least = precision >= 0 ? precision : zeros ? width - sign.length() : 0;
        String text =
                sign.concat("0".repeat(Math.max(0, least - digits.length()))).concat(digits);
        pad(type == 'X' ? text.toUpperCase(Locale.ROOT) : text, width);
    }

    private void pad(String text, int width) {
        out.append(" ".repeat(Math.max(0, width - text.length()))).append(text);
    }

    /** As in the game, a zero is not used up, so later placeholders shift. */
    private String string() {
        if (isZero(peek())) {
            return "(null)";
        } else if (take() instanceof String text) {
            return text;
        }
        throw new ScriptError("%s needs a string, not " + Values.show(args[used - 1]));
    }

    private static boolean isZero(@Nullable Object value) {
        return !(value instanceof SimObject) && !Conversions.truthOf(value);
    }

    private @Nullable Object peek() {
        if (used == argLimit) {
            throw new ScriptError("the format has more placeholders than the " + argLimit + " that can be filled");
        }
        return used < args.length ? args[used] : null;
    }

    private @Nullable Object take() {
        Object value = peek();
        used++;
        return value;
    }

    private void show(@Nullable Object value) {
        checkLength(0);
        if (value instanceof String text) {
            out.append('"').append(text).append('"');
        } else if (value instanceof SimObject object) {
            out.append(object.isDeleted() ? "{" : "").append(ObjectFunctions.name(object));
            out.append(" #").append(object.number()).append(object.isDeleted() ? "}" : "");
        } else if (value instanceof ValueArray array) {
            out.append('[');
            for (int i = 0; i < array.size(); i++) {
                out.append(i == 0 ? "" : ", ");
                show(array.get(i));
            }
            out.append(']');
        } else if (value instanceof ValueMap map) {
            showMap(map);
        } else {
            out.append(value == null ? "nil" : value);
        }
    }

    private void showMap(ValueMap map) {
        boolean any = false;
        for (Object key : map.liveKeys()) {
            out.append(any ? ", " : "{ ");
            show(key);
            out.append(" = ");
            show(map.get(key));
            any = true;
        }
        out.append(any ? " }" : "{}");
    }

    private void checkLength(int more) {
        if (out.length() + more > Limits.STRING_LENGTH) {
            throw new ScriptError("a string holds at most " + Limits.STRING_LENGTH + " characters");
        }
    }
}
