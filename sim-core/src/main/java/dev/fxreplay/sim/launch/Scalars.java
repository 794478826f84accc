package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.ScriptError;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A datablock's values: integers, reals and strings, which convert into each other as TorqueScript's do. */
public final class Scalars {
    private static final Pattern NUMERAL = Pattern.compile("-?((0|[1-9]\\d{0,14})(\\.\\d{1,20})?|\\.\\d{1,20})");
    private static final Pattern LEADING_NUMBER =
            Pattern.compile("\\s*+[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
    private static final MathContext SHOWN_DIGITS = new MathContext(7);

    private Scalars() {}

    /** The one form in which a value is kept: a whole number as an integer, and a numeral as its number. */
    public static Object normal(Object value) {
        if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        } else if (value instanceof String text) {
            return NUMERAL.matcher(text).matches() ? normal(Double.parseDouble(text)) : text;
        } else if (value instanceof Number number && !(value instanceof Integer)) {
            double real = number.doubleValue();
            if (!Double.isFinite(real)) {
                throw new ScriptError("the result is not a finite number");
            }
            return real == (int) real ? (Object) (int) real : (Object) real;
        }
        return value;
    }

    /** Nil and words are 0, {@code "true"} is 1, an object is its number, and other text the number it starts with. */
    public static double number(@Nullable Object value) {
        if (value instanceof Number number) {
            return number.doubleValue();
        } else if (value instanceof Reference object) {
            return object.number();
        } else if (value instanceof String text) {
            Matcher start = LEADING_NUMBER.matcher(text);
            return start.lookingAt() ? Double.parseDouble(start.group()) : text.equalsIgnoreCase("true") ? 1 : 0;
        }
        return 0;
    }

    /** Nil is empty, and a real has seven significant digits on every JVM. */
    public static String text(@Nullable Object value) {
        if (value instanceof Double real && normal(real) instanceof Double) {
            return new BigDecimal(real).round(SHOWN_DIGITS).stripTrailingZeros().toPlainString();
        } else if (value instanceof Double || value instanceof Reference) {
            return Integer.toString((int) number(value));
        }
        return value == null ? "" : value.toString();
    }

    /** The key of a field: names ignore case, {@code a[0]} is {@code a}, and a dynamic {@code _a[2]} is {@code _a2}. */
    public static String key(String field) {
        String key = field.toLowerCase(Locale.ROOT);
        int bracket = key.indexOf('[');
        if (bracket < 0 || !key.endsWith("]")) {
            return key;
        }
        String index = key.substring(bracket + 1, key.length() - 1);
        if (isDynamic(key)) {
            return key.substring(0, bracket) + index;
        }
        return index.equals("0") ? key.substring(0, bracket) : key;
    }

    static boolean isDynamic(String field) {
        return field.startsWith("_");
    }
}
