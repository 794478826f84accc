package dev.fxreplay.script.lang;

import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.runtime.Function.Leniency;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import org.jspecify.annotations.Nullable;

/** Calls by name. They find no global or native function, and give nil if they find none at all. */
@Doc("Calls by name")
public final class CallFunctions {
    private CallFunctions() {}

    @Doc("Calls a function of this object.")
    public static @Nullable Object Call(Context context, @Nullable String name, @Nullable Object... arguments) {
        SimObject self = context.self();
        return self == null || self.isDeleted() ? null : ObjectCall(context, self, name, arguments);
    }

    @Doc("Calls a function of an object.")
    public static @Nullable Object ObjectCall(
            Context context, @Nullable SimObject object, @Nullable String name, @Nullable Object... arguments) {
        return callOn(context, object, name, usualLeniency(context), arguments);
    }

    @Doc("Calls a function of an object. Access levels stop no call.")
    public static @Nullable Object ProtectedCall(
            Context context, @Nullable SimObject object, @Nullable String name, @Nullable Object... arguments) {
        return callOn(
                context, object, name, context.strictLevel() < 3 ? Leniency.TYPES_AND_NIL : Leniency.NIL, arguments);
    }

    @Doc("The same as `ProtectedCall`.")
    public static @Nullable Object PrivateCall(
            Context context, @Nullable SimObject object, @Nullable String name, @Nullable Object... arguments) {
        return ProtectedCall(context, object, name, arguments);
    }

    @Doc("Calls a function of a definition, without an object.")
    public static @Nullable Object DefinitionCall(
            Context context, @Nullable Id id, @Nullable String name, @Nullable Object... arguments) {
        Function function = find(id == null ? null : context.program().script(id), name);
        return function == null ? null : function.callIn(context.on(null, id), usualLeniency(context), arguments);
    }

    @Doc("Calls a function of the scenario script.")
    public static @Nullable Object GameCall(Context context, @Nullable String name, @Nullable Object... arguments) {
        Function function = find(context.program().scenario(), name);
        return function == null ? null : function.callIn(context.on(null, null), usualLeniency(context), arguments);
    }

    @Doc("Evaluates an expression on this object or definition, or else in the scenario script.")
    public static @Nullable Object eval(Context context, @Nullable String expression) {
        return context.eval(expression == null ? "" : expression);
    }

    @Doc("Raises a script error.")
    @SuppressWarnings("DoNotCallSuggester") // Generated code calls it.
    public static void FatalError(Context context, @Nullable String message) {
        throw new ScriptError("FatalError: " + (message == null ? "no message" : message));
    }

    private static Leniency usualLeniency(Context context) {
        return context.strictLevel() < 3 ? Leniency.TYPES_AND_NIL : Leniency.TYPES;
    }

    private static @Nullable Object callOn(
            Context context,
            @Nullable SimObject object,
            @Nullable String name,
            Leniency leniency,
            @Nullable Object[] arguments) {
        Function function = find(object == null ? null : context.program().scriptOf(object), name);
        return function == null ? null : function.callIn(context.on(object, null), leniency, arguments);
    }

    /** A leading {@code ~} allows the function to be missing, as it may be in any case. */
    private static @Nullable Function find(@Nullable Script script, @Nullable String name) {
        return script == null || name == null ? null : script.own(name.startsWith("~") ? name.substring(1) : name);
    }
}
