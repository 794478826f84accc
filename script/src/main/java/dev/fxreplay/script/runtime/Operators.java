package dev.fxreplay.script.runtime;

import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/** The operators that are more than one JVM instruction. */
public final class Operators {
    private static final String CONCATENATION = "operator ..";

    private Operators() {}

    /** Gives bits, since dividing by zero gives nil. */
    public static long divide(int dividend, int divisor) {
        return divisor == 0 ? Values.NIL : Pairs.ofInt(dividend / divisor);
    }

    /** Gives bits, since dividing by zero gives nil. */
    public static long modulo(int dividend, int divisor) {
        return divisor == 0 ? Values.NIL : Pairs.ofInt(dividend % divisor);
    }

    /** {@code *=} below {@code #strict 3}, which turns a zero into nil. */
    public static long multiplyInPlace(int value, int factor) {
        return value == 0 ? Values.NIL : Pairs.ofInt(value * factor);
    }

    /** Wraps like multiplication; a negative exponent gives 0. */
    public static int power(int base, int exponent) {
        int result = exponent < 0 ? 0 : 1;
        int square = base;
        for (int rest = exponent; rest > 0; rest >>= 1) {
            result *= (rest & 1) == 1 ? square : 1;
            square *= square;
        }
        return result;
    }

    /** Joins arrays, maps or text. With {@code ownsLeft}, the left one is being replaced and may be changed. */
    public static Object concatenate(@Nullable Object left, @Nullable Object right, boolean ownsLeft, Context context) {
        if (left instanceof ValueArray array) {
            return join(array, Conversions.toArray(Pairs.bitsOf(right), right, CONCATENATION), ownsLeft, context);
        } else if (left instanceof ValueMap map) {
            return join(map, Conversions.toMap(Pairs.bitsOf(right), right, CONCATENATION), ownsLeft, context);
        }
        String head = textOf(left);
        String tail = textOf(right);
        int length = head.length() + tail.length();
        if (length > Limits.STRING_LENGTH) {
            throw new ScriptError("a string holds at most " + Limits.STRING_LENGTH + " characters");
        }
        context.chargeFor(length / Long.BYTES);
        return tail.isEmpty() ? Equality.distinct(head) : head.concat(tail);
    }

    /** {@code ..=}. A short tail is written element by element, so that the cost does not depend on what is there. */
    public static void concatenateOnto(Ref target, @Nullable Object right, Context context) {
        Object left = target.requireVariable(CONCATENATION + "=").peek();
        // The right side may hold the target.
        Pairs.pin(Pairs.REF, right);
        if (left instanceof ValueArray array && right instanceof ValueArray tail && tail.size() < array.size()) {
            int start = array.size();
            context.chargeFor(tail.size());
            for (int i = 0; i < tail.size(); i++) {
                target.setElement(tail.get(i), new Object[] {start + i}, context);
            }
        } else if (left instanceof ValueMap map && right instanceof ValueMap more && more.size() < map.size()) {
            context.chargeFor(Elements.MAP_ENTRY_WORK * more.size());
            for (Object key : more.liveKeys()) {
                target.setElement(more.get(key), new Object[] {key}, context);
            }
        } else {
            target.adopt(concatenate(left, right, false, context));
        }
        Pairs.unpin(Pairs.REF, right);
    }

    private static ValueArray join(ValueArray left, @Nullable ValueArray right, boolean ownsLeft, Context context) {
        if (right == null) {
            throw Conversions.wrongType(null, "array", CONCATENATION);
        }
        ValueArray joined = (ValueArray) Elements.writable(left, ownsLeft, context);
        int start = left.size();
        int count = right.size();
        context.chargeFor(count);
        joined.resize(start + count);
        for (int i = 0; i < count; i++) {
            joined.set(start + i, right.bitsAt(i), Values.share(right.refAt(i)));
        }
        return joined;
    }

    private static ValueMap join(ValueMap left, @Nullable ValueMap right, boolean ownsLeft, Context context) {
        if (right == null) {
            throw Conversions.wrongType(null, "map", CONCATENATION);
        }
        ValueMap joined = (ValueMap) Elements.writable(left, ownsLeft, context);
        context.chargeFor(Elements.MAP_ENTRY_WORK * right.size());
        for (Object key : right.liveKeys()) {
            Elements.assign(joined, key, right.peek(key));
        }
        return joined;
    }

    private static String textOf(@Nullable Object value) {
        if (value instanceof String || value instanceof Integer || value instanceof Id) {
            return value.toString();
        } else if (value instanceof Boolean truth) {
            return truth ? "1" : "0";
        }
        throw Conversions.wrongType(value, "string, int, bool or id", CONCATENATION);
    }
}
