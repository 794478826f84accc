package dev.fxreplay.script.lang;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Elements;
import dev.fxreplay.script.runtime.Equality;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.script.runtime.Pairs;
import dev.fxreplay.script.runtime.Ref;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Types, arrays and maps, and the functions that old scripts use in place of operators. */
@Doc("Values, arrays and maps")
public final class ValueFunctions {
    public static final int C4V_Any = 0;
    public static final int C4V_Int = 1;
    public static final int C4V_Bool = 2;
    public static final int C4V_C4ID = 3;
    public static final int C4V_C4Object = 4;
    public static final int C4V_String = 5;
    public static final int C4V_Array = 6;
    public static final int C4V_Map = 7;

    private ValueFunctions() {}

    @Doc("The `C4V_*` constant for a value's type; `C4V_Any` for nil.")
    public static int GetType(Context context, @Nullable Object value) {
        return switch (Conversions.typeOf(value)) {
            case INT -> C4V_Int;
            case BOOL -> C4V_Bool;
            case ID -> C4V_C4ID;
            case OBJECT -> C4V_C4Object;
            case STRING -> C4V_String;
            case ARRAY -> C4V_Array;
            case MAP -> C4V_Map;
            case ANY, REFERENCE -> C4V_Any;
        };
    }

    @Doc("The number behind an id, boolean or integer. For other values, where the engine gives an address, 1.")
    public static int CastInt(Context context, @Nullable Object value) {
        if (value instanceof Id id) {
            return Conversions.codeOf(id);
        }
        return Pairs.bitsOf(value) < 0 ? 1 : Conversions.intOrZero(value);
    }

    @Doc("Whether a value is true.")
    public static boolean CastBool(Context context, boolean value) {
        return value;
    }

    @Doc("The id with the number that `CastInt` gives.")
    public static @Nullable Id CastC4ID(Context context, @Nullable Object value) {
        return Conversions.idOf(CastInt(context, value));
    }

    @Doc("The value with its type guessed: a number that spells an id becomes that id.")
    public static @Nullable Object CastAny(Context context, @Nullable Object value) {
        if (Pairs.bitsOf(value) < 0 && !(value instanceof Id)) {
            return value;
        }
        int number = CastInt(context, value);
        Id id = Conversions.idOf(number);
        boolean spellsId = id != null && number > 9999 && id.name().matches("[A-Z0-9_]{4}");
        return spellsId ? id : number == 0 ? null : (Object) number;
    }

    @Doc("The number behind an id, as a scoreboard column.")
    public static int ScoreboardCol(Context context, @Nullable Id id) {
        return CastInt(context, id);
    }

    @Doc("The length of a string or array, or the number of keys of a map; nil for nil.")
    public static long GetLength(Context context, @Nullable Object value) {
        long bits = Elements.length(Pairs.bitsOf(value), value);
        return bits == Values.NIL ? Natives.NIL : (int) bits;
    }

    @Doc("Cuts the array in a variable short, or pads it with nils.")
    public static void SetLength(Context context, Ref array, int length) {
        array.setElement(length, new Object[] {Elements.lengthKey()}, context);
    }

    @Doc("An array of that many nils. It is empty if the length is beyond the limit.")
    public static ValueArray CreateArray(Context context, int length) {
        int size = length > Limits.ARRAY_LENGTH ? 0 : length;
        ValueArray array = new ValueArray(size);
        context.chargeFor(size);
        return array;
    }

    @Doc("The index of the first element that equals the value, as `==` has it in the calling script; or -1.")
    public static int GetIndexOf(Context context, @Nullable Object value, @Nullable ValueArray array) {
        if (array == null) {
            return -1;
        }
        int level = context.strictLevel();
        long bits = Pairs.bitsOf(value);
        int index = 0;
        while (index < array.size()
                && !Equality.atLevel(level, bits, value, array.bitsAt(index), array.refAt(index), context)) {
            index++;
        }
        context.chargeFor(index);
        return index < array.size() ? index : -1;
    }

    @Doc("A map's keys, in the order of their insertion.")
    public static ValueArray GetKeys(Context context, @Nullable ValueMap map) {
        if (map == null) {
            throw Conversions.wrongType(null, "map", "parameter 1 of GetKeys");
        }
        return Elements.listOf(map, true, false, context);
    }

    @Doc("A map's values, in the order of their keys.")
    public static ValueArray GetValues(Context context, @Nullable ValueMap map) {
        if (map == null) {
            throw Conversions.wrongType(null, "map", "parameter 1 of GetValues");
        }
        return Elements.listOf(map, false, true, context);
    }

    @Doc("`==` as under `#strict`.")
    public static boolean Equal(Context context, @Nullable Object one, @Nullable Object other) {
        return Equality.identical(Pairs.bitsOf(one), one, Pairs.bitsOf(other), other);
    }

    @Doc("1 if two strings have the same text, else 0.")
    public static int SEqual(Context context, @Nullable String one, @Nullable String other) {
        return Objects.requireNonNullElse(one, "").equals(Objects.requireNonNullElse(other, "")) ? 1 : 0;
    }

    @Doc("`!value`.")
    public static boolean Not(Context context, boolean value) {
        return !value;
    }

    @Doc("Whether both are true.")
    public static boolean And(Context context, boolean one, boolean other) {
        return one && other;
    }

    @Doc("Whether any is true.")
    public static boolean Or(Context context, boolean a, boolean b, boolean c, boolean d, boolean e) {
        return a || b || c || d || e;
    }

    @Doc("`a + b + c + d`.")
    public static int Sum(Context context, int a, int b, int c, int d) {
        return a + b + c + d;
    }

    @Doc("`a - b - c - d`.")
    public static int Sub(Context context, int a, int b, int c, int d) {
        return a - b - c - d;
    }

    @Doc("`a * b`.")
    public static int Mul(Context context, int a, int b) {
        return a * b;
    }

    @Doc("`a / b`; 0 if `b` is.")
    public static int Div(Context context, int a, int b) {
        return b == 0 ? 0 : a / b;
    }

    @Doc("`a % b`; 0 if `b` is.")
    public static int Mod(Context context, int a, int b) {
        return b == 0 ? 0 : a % b;
    }
}
