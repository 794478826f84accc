package dev.fxreplay.script.runtime;

import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What {@code ==} means at each strict level. */
public final class Equality {
    private Equality() {}

    /** Compares as {@code ==} does at that strict level. */
    public static boolean atLevel(
            int strictLevel, long bits, @Nullable Object ref, long otherBits, @Nullable Object other, Context context) {
        if (strictLevel < 2) {
            return identical(bits, ref, otherBits, other);
        }
        return strictLevel == 2
                ? equal(bits, ref, otherBits, other, context)
                : same(bits, ref, otherBits, other, context);
    }

    /** Up to {@code #strict}: the same number, or the very same string, array or object. */
    public static boolean identical(long bits, @Nullable Object ref, long otherBits, @Nullable Object other) {
        if ((bits | otherBits) >= 0) {
            return (int) bits == (int) otherBits;
        }
        return identicalValues(Pairs.box(bits, ref), Pairs.box(otherBits, other));
    }

    @SuppressWarnings("ReferenceEquality") // Identity is the rule.
    private static boolean identicalValues(@Nullable Object one, @Nullable Object other) {
        if (one instanceof Id && other instanceof Id) {
            return one.equals(other);
        }
        return (isNumber(one) && isNumber(other)) ? numberOf(one) == numberOf(other) : one == other;
    }

    /** {@code #strict 2}: the same number or content, where nil, false and 0 are all 0. */
    public static boolean equal(
            long bits, @Nullable Object ref, long otherBits, @Nullable Object other, Context context) {
        if ((bits | otherBits) >= 0) {
            return (int) bits == (int) otherBits;
        }
        return equalValues(Pairs.box(bits, ref), Pairs.box(otherBits, other), context);
    }

    /** {@code #strict 3}: the same type too, though not inside arrays and maps. */
    public static boolean same(
            long bits, @Nullable Object ref, long otherBits, @Nullable Object other, Context context) {
        if ((bits | otherBits) >= 0) {
            return bits == otherBits;
        }
        Object left = Pairs.box(bits, ref);
        Object right = Pairs.box(otherBits, other);
        return (left == null || right == null)
                ? left == null && right == null
                : left.getClass() == right.getClass() && equalValues(left, right, context);
    }

    private static boolean equalValues(@Nullable Object one, @Nullable Object other, Context context) {
        if (one instanceof String text) {
            return text.equals(other);
        } else if (one instanceof ValueArray array) {
            return other instanceof ValueArray otherArray && equalArrays(array, otherArray, context);
        } else if (one instanceof ValueMap map) {
            return other instanceof ValueMap otherMap && equalMaps(map, otherMap, context);
        } else if (one instanceof Double) {
            return one.equals(other);
        }
        boolean boolAndId =
                (one instanceof Boolean && other instanceof Id) || (one instanceof Id && other instanceof Boolean);
        return !boolAndId && identicalValues(one, other);
    }

    private static boolean equalArrays(ValueArray one, ValueArray other, Context context) {
        if (one.size() != other.size()) {
            return false;
        }
        context.chargeFor(one.size());
        for (int i = 0; i < one.size(); i++) {
            if (!equal(one.bitsAt(i), one.refAt(i), other.bitsAt(i), other.refAt(i), context)) {
                return false;
            }
        }
        return true;
    }

    private static boolean equalMaps(ValueMap one, ValueMap other, Context context) {
        context.chargeFor(Elements.MAP_ENTRY_WORK * one.size());
        if (one.liveSize() != other.liveSize()) {
            return false;
        }
        for (Object key : one.liveKeys()) {
            if (!other.containsKey(key) || !equalValues(one.peek(key), other.peek(key), context)) {
                return false;
            }
        }
        return true;
    }

    /** Text that was built, which below {@code #strict 2} equals no other string. */
    @SuppressWarnings("UnnecessaryStringBuilder") // The copy is the point.
    public static String distinct(String text) {
        return new StringBuilder(text).toString();
    }

    private static boolean isNumber(@Nullable Object value) {
        return value == null || value instanceof Integer || value instanceof Boolean || value instanceof Id;
    }

    private static int numberOf(@Nullable Object value) {
        return value instanceof Id id ? Conversions.codeOf(id) : Conversions.intOrZero(value);
    }

    /** {@code eq} and {@code S=}, to which nil is the empty text. */
    public static boolean sameText(long bits, @Nullable Object ref, long otherBits, @Nullable Object other) {
        return textOf(bits, ref).equals(textOf(otherBits, other));
    }

    private static String textOf(long bits, @Nullable Object ref) {
        return Objects.requireNonNullElse(Conversions.toText(Pairs.zeroToNil(bits), ref, "comparing text"), "");
    }
}
