package dev.fxreplay.script.runtime;

import dev.fxreplay.script.syntax.ParameterType;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Type checks for operands and arguments. Nil passes as any type and a boolean as an integer; the only value that
 * changes is a small integer where an id is wanted. {@code what} names the place for the error.
 */
public final class Conversions {
    private static final int LARGEST_NUMERIC_ID = 9999;
    private static final int ID_LENGTH = 4;

    private Conversions() {}

    public static int toInt(long bits, @Nullable Object ref, String what) {
        return bits >= 0 ? (int) bits : (int) refuse(bits, ref, "int", what);
    }

    public static int toIntNotNil(long bits, @Nullable Object ref, String what) {
        if (bits > 0) {
            return (int) bits;
        }
        throw wrongType(Pairs.box(bits, ref), "int", what);
    }

    /** Checks for an integer, and leaves nil and booleans as they are. */
    public static long toNumber(long bits, @Nullable Object ref, String what) {
        return bits >= 0 ? bits : refuse(bits, ref, "int", what);
    }

    public static @Nullable Integer toOptionalInt(long bits, @Nullable Object ref, String what) {
        return Pairs.isNil(bits, ref) ? null : toInt(bits, ref, what);
    }

    @SuppressWarnings("unused") // Every converter takes the same parameters.
    public static @Nullable Boolean toOptionalBool(long bits, @Nullable Object ref, String what) {
        return Pairs.isNil(bits, ref) ? null : Pairs.isTrue(bits, ref);
    }

    public static @Nullable SimObject toObject(long bits, @Nullable Object ref, String what) {
        if (bits < 0 && ref instanceof SimObject object) {
            return object.isDeleted() && bits != Pairs.DELETED ? null : object;
        }
        refuse(bits, ref, "object", what);
        return null;
    }

    public static @Nullable String toText(long bits, @Nullable Object ref, String what) {
        if (bits < 0 && ref instanceof String text) {
            return text;
        }
        refuse(bits, ref, "string", what);
        return null;
    }

    public static @Nullable ValueArray toArray(long bits, @Nullable Object ref, String what) {
        if (bits < 0 && ref instanceof ValueArray array) {
            return array;
        }
        refuse(bits, ref, "array", what);
        return null;
    }

    public static @Nullable ValueMap toMap(long bits, @Nullable Object ref, String what) {
        if (bits < 0 && ref instanceof ValueMap map) {
            return map;
        }
        refuse(bits, ref, "map", what);
        return null;
    }

    public static @Nullable Id toId(long bits, @Nullable Object ref, String what) {
        if (bits < 0 && ref instanceof Id id) {
            return id;
        } else if (isNumericId(bits)) {
            return idOf((int) bits);
        }
        refuse(bits, ref, "id", what);
        return null;
    }

    static boolean isNumericId(long bits) {
        return Values.isInt(bits) && (int) bits >= 0 && (int) bits <= LARGEST_NUMERIC_ID;
    }

    /** Whether a value may be passed for a parameter of that type as it is. */
    static boolean fits(long bits, @Nullable Object ref, ParameterType type) {
        if (type == ParameterType.ANY || type == ParameterType.BOOL || Pairs.isNil(bits, ref)) {
            return true;
        }
        return type == (bits >= 0 ? ParameterType.INT : typeOf(ref));
    }

    private static long refuse(long bits, @Nullable Object ref, String wanted, String what) {
        if (Pairs.isNil(bits, ref)) {
            return Values.NIL;
        }
        throw wrongType(Pairs.box(bits, ref), wanted, what);
    }

    /** The error for a value of the wrong type. */
    public static ScriptError wrongType(@Nullable Object value, String wanted, String what) {
        return new ScriptError(what + ": expected " + wanted + ", but got " + typeName(value));
    }

    /** A value's type; {@link ParameterType#ANY} for nil and for reals, which scripts can only pass on. */
    public static ParameterType typeOf(@Nullable Object value) {
        if (value instanceof SimObject) {
            return ParameterType.OBJECT;
        } else if (value instanceof Integer) {
            return ParameterType.INT;
        } else if (value instanceof String) {
            return ParameterType.STRING;
        } else if (value instanceof Id) {
            return ParameterType.ID;
        } else if (value instanceof Boolean) {
            return ParameterType.BOOL;
        } else if (value instanceof ValueArray) {
            return ParameterType.ARRAY;
        }
        return value instanceof ValueMap ? ParameterType.MAP : ParameterType.ANY;
    }

    static String typeName(@Nullable Object value) {
        return value == null
                ? "nil"
                : value instanceof Double ? "real" : typeOf(value).keyword();
    }

    /** Whether a value is anything but nil, false and 0. */
    public static boolean truthOf(@Nullable Object value) {
        return Pairs.isTrue(Pairs.bitsOf(value), value);
    }

    /** The value as an integer where no error is due: 0 for all but integers and booleans. */
    public static int intOrZero(@Nullable Object value) {
        long bits = Pairs.bitsOf(value);
        return bits < 0 ? 0 : (int) bits;
    }

    /** The number that stands for an id: its digits, or else its characters, lowest byte first. */
    public static int codeOf(Id id) {
        String name = id.name();
        int digits = 0;
        int characters = 0;
        for (int i = 0; i < Math.min(name.length(), ID_LENGTH); i++) {
            char c = name.charAt(i);
            digits = digits >= 0 && c >= '0' && c <= '9' ? digits * 10 + c - '0' : -1;
            characters |= (c & 0xFF) << (8 * i);
        }
        return digits >= 0 ? digits : characters;
    }

    /** The id that a number stands for; null for 0. */
    public static @Nullable Id idOf(int code) {
        if (code >= 0 && code <= LARGEST_NUMERIC_ID) {
            return code == 0
                    ? null
                    : Id.of(Integer.toString(LARGEST_NUMERIC_ID + 1 + code).substring(1));
        }
        StringBuilder name = new StringBuilder();
        for (int rest = code; (rest & 0xFF) != 0; rest >>>= 8) {
            name.append((char) (rest & 0xFF));
        }
        return Id.of(name.toString());
    }

    /** Raises a script error that the compiler foresaw. */
    public static void fail(String message) {
        throw new ScriptError(message);
    }
}
