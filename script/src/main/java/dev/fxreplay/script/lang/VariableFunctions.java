package dev.fxreplay.script.lang;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Frame;
import dev.fxreplay.script.runtime.Ref;
import dev.fxreplay.script.runtime.Variables;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Field;
import org.jspecify.annotations.Nullable;

/** Variables by number, by name and by reference. */
@Doc("Variables")
public final class VariableFunctions {
    private static final int FIELDS_KEPT = 64;
    /** Filled on demand. Threads may race, since fields of one name are one field. */
    private static final @Nullable Field[] GLOBALS = new Field[FIELDS_KEPT];

    private static final @Nullable Field[] LOCALS = new Field[FIELDS_KEPT];

    private VariableFunctions() {}

    private static Field numbered(boolean local, int index) {
        int number = Frame.number(index);
        @Nullable Field[] kept = local ? LOCALS : GLOBALS;
        Field field = number < FIELDS_KEPT ? kept[number] : null;
        if (field == null) {
            String name = Integer.toString(number);
            field = local ? Variables.localField(name) : Variables.staticField(name);
            if (number < FIELDS_KEPT) {
                kept[number] = field;
            }
        }
        return field;
    }

    @Doc("The object that the function runs on, or nil. The brackets may be left out.")
    public static @Nullable SimObject this_(Context context) {
        return context.self();
    }

    @Doc("A numbered variable of the running function.")
    public static Ref Var(Context context, Frame frame, int index) {
        return frame.numbered(index);
    }

    @Doc("Assigns `Var(index)` and returns the value.")
    public static @Nullable Object SetVar(Context context, Frame frame, int index, @Nullable Object value) {
        return Set(context, frame.numbered(index), value);
    }

    @Doc("The same as `SetVar`.")
    public static @Nullable Object AssignVar(Context context, Frame frame, int index, @Nullable Object value) {
        return SetVar(context, frame, index, value);
    }

    @Doc("Adds 1 to `Var(index)` and returns the sum.")
    public static @Nullable Object IncVar(Context context, Frame frame, int index) {
        return Inc(context, frame.numbered(index), 1);
    }

    @Doc("Takes 1 from `Var(index)` and returns the rest.")
    public static @Nullable Object DecVar(Context context, Frame frame, int index) {
        return Inc(context, frame.numbered(index), -1);
    }

    @Doc("The running function's `var` of that name; nil if it has none.")
    public static @Nullable Ref VarN(Context context, Frame frame, @Nullable String name) {
        return frame.named(name);
    }

    @Doc("A numbered variable of an object.")
    public static Ref Local(Context context, int index, @Nullable SimObject object) {
        return Variables.reference(context.orSelf(object), index < 0 ? null : numbered(true, index));
    }

    @Doc("Assigns `Local(index, object)` and returns the value; false without an object.")
    public static @Nullable Object SetLocal(
            Context context, int index, @Nullable Object value, @Nullable SimObject object) {
        return context.orSelf(object) == null
                ? (Object) false
                : Set(context, Local(context, Frame.number(index), object), value);
    }

    @Doc("An object's `local` of that name; nil if it has none.")
    public static @Nullable Ref LocalN(Context context, @Nullable String name, @Nullable SimObject object) {
        SimObject owner = context.orSelf(object);
        return owner == null || name == null
                ? null
                : Variables.reference(owner, context.program().scriptOf(owner).local(name));
    }

    @Doc("A numbered variable that all scripts share.")
    public static Ref Global(Context context, int index) {
        return Variables.reference(context.globals(), numbered(false, index));
    }

    @Doc("Assigns `Global(index)` and returns the value.")
    public static @Nullable Object SetGlobal(Context context, int index, @Nullable Object value) {
        return Set(context, Global(context, index), value);
    }

    @Doc("The `static` of that name; nil if there is none.")
    public static @Nullable Ref GlobalN(Context context, @Nullable String name) {
        return name == null
                ? null
                : Variables.reference(context.globals(), context.program().staticField(name));
    }

    @Doc("Assigns a variable and returns the value.")
    public static @Nullable Object Set(Context context, Ref variable, @Nullable Object value) {
        variable.set(value);
        return value;
    }

    @Doc("Adds to a variable and returns the sum; nil if it holds no number.")
    public static @Nullable Object Inc(Context context, Ref variable, @Nullable Object amount) {
        Object value = variable.peek();
        if (value != null && !(value instanceof Integer) && !(value instanceof Boolean)) {
            return null;
        }
        return Set(context, variable, Conversions.intOrZero(value) + Conversions.intOrZero(amount));
    }

    @Doc("Takes from a variable and returns the rest; nil if it holds no number.")
    public static @Nullable Object Dec(Context context, Ref variable, @Nullable Object amount) {
        return Inc(context, variable, -Conversions.intOrZero(amount));
    }

    @Doc("Always false, as in the engine, where the argument has become a value by then.")
    public static boolean IsRef(Context context, @Nullable Object value) {
        return false;
    }
}
