package dev.fxreplay.script.runtime;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.ParameterType;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Something that scripts can call: a script function, a native one, or one of the engine's that is missing here. */
public abstract class Function {
    private final String name;
    private final ParameterType[] parameterTypes;
    // Threads may race to set these, since they have no state.
    private @Nullable Code code;
    private @Nullable Symbol symbol;

    /** How arguments that do not come from a call written in a script are treated. */
    public enum Leniency {
        /** A wrong type is an error, and nil stays nil. */
        NONE,
        /** Below {@code #strict 3} a wrong type passes. */
        TYPES,
        /** From {@code #strict 3}, nil becomes 0 or false where the parameter is declared as such. */
        NIL,
        /** Both, as for the engine's callbacks. */
        TYPES_AND_NIL
    }

    protected Function(String name, List<ParameterType> parameterTypes) {
        this.name = name;
        this.parameterTypes = parameterTypes.toArray(new ParameterType[0]);
    }

    public final String name() {
        return name;
    }

    /** The declared type of a parameter; any, past the last. */
    public final ParameterType parameterType(int index) {
        return index < parameterTypes.length ? parameterTypes[index] : ParameterType.ANY;
    }

    /** How many parameters are declared. */
    public final int parameterCount() {
        return parameterTypes.length;
    }

    /** A parameter, as errors name it. */
    public final String describeParameter(int index) {
        return "parameter " + (index + 1) + " of " + name;
    }

    /** Whether it is written under {@code #strict 3}, where 0 and false are not nil. */
    public boolean distinguishesNil() {
        return false;
    }

    public boolean returnsReference() {
        return false;
    }

    /** Calls the function as the engine does, from inside a command or callback. A script error passes through. */
    public final @Nullable Object call(World world, @Nullable SimObject self, @Nullable Object... arguments) {
        return callIn(contextFor(world, self), Leniency.TYPES_AND_NIL, arguments);
    }

    /** As {@link #call}, but as a callback event of its own, in which a script error is reported and gives null. */
    public final @Nullable Object callReporting(World world, @Nullable SimObject self, @Nullable Object... arguments) {
        Host host = self != null ? self : world.globals();
        int site = world.site();
        world.setSite(this instanceof ScriptFunction function ? function.site() : site);
        Object result = host.callback(symbol(), Args.of(arguments), (target, args) -> call(world, self, arguments));
        world.setSite(site);
        return result;
    }

    private Symbol symbol() {
        Symbol known = symbol;
        if (known == null) {
            known = Symbol.of(name);
            symbol = known;
        }
        return known;
    }

    /** The context in which the engine would call it on that object, or on none. */
    public final Context contextFor(World world, @Nullable SimObject self) {
        if (this instanceof ScriptFunction function) {
            return Context.root(function.owner().program(), world)
                    .on(self, function.owner().id());
        }
        Program program = Objects.requireNonNull(world.content().service(Program.class));
        return Context.root(program, world).on(self, null);
    }

    /** Calls the function in a given context. */
    public final @Nullable Object callIn(Context context, Leniency leniency, @Nullable Object... arguments) {
        int count = Math.min(arguments.length, FunctionSyntax.MAX_PARAMETERS);
        for (int i = 0; i < count; i++) {
            context.passing.setValue(i, arguments[i]);
        }
        // The Java frames that led here take as much stack as a script function.
        context.world().enterFunction(1);
        long bits = invokeFromOutside(context, count, leniency);
        context.world().leaveFunction(1);
        return Pairs.box(bits, context.result);
    }

    /** Runs the function on the first {@code count} of the context's arguments, and gives a result that is no reference. */
    final long invokeFromOutside(Context context, int count, Leniency leniency) {
        boolean strict = distinguishesNil();
        boolean types = leniency == Leniency.TYPES || leniency == Leniency.TYPES_AND_NIL;
        boolean nil = leniency == Leniency.NIL || leniency == Leniency.TYPES_AND_NIL;
        long bits = invoke(context, count, !strict, strict && nil, !strict && types);
        if (bits == Pairs.REFERENCE) {
            Object value = Ref.from(bits, context.result).get();
            return Pairs.asResult(Pairs.bitsOf(value), value, context);
        }
        return bits;
    }

    final long invoke(Context context, int count, boolean zeroToNil, boolean nilToZero, boolean anyType) {
        Code target = code(context);
        Context.Passing passing = context.passing;
        passing.count = count;
        for (int i = 0; i < target.arity; i++) {
            long bits = i >= count ? Values.NIL : passing.bits[i];
            passing.bits[i] = zeroToNil ? Pairs.zeroToNil(bits) : bits;
            ParameterType type = parameterType(i);
            if (type != ParameterType.ANY || bits == Pairs.REFERENCE) {
                adapt(passing, i, type, zeroToNil, nilToZero, anyType);
            }
        }
        return target.invoke(context);
    }

    private void adapt(
            Context.Passing passing, int i, ParameterType type, boolean zeroToNil, boolean nilToZero, boolean anyType) {
        if (type == ParameterType.REFERENCE) {
            Ref reference = Ref.from(passing.bits[i], passing.refs[i]);
            if (!reference.isVariable()) {
                reference = anyType ? Ref.cell(reference.peek()) : reference.requireVariable(describeParameter(i));
            }
            passing.set(i, Pairs.REFERENCE, reference);
            return;
        }
        if (passing.bits[i] == Pairs.REFERENCE) {
            passing.setValue(i, Ref.from(Pairs.REFERENCE, passing.refs[i]).get());
        }
        long bits = zeroToNil ? Pairs.zeroToNil(passing.bits[i]) : passing.bits[i];
        if (type == ParameterType.ID && Conversions.isNumericId(bits)) {
            Id id = Conversions.idOf((int) bits);
            passing.setValue(i, id);
        } else if (!anyType && !Conversions.fits(bits, passing.refs[i], type)) {
            throw Conversions.wrongType(Pairs.box(bits, passing.refs[i]), type.keyword(), describeParameter(i));
        } else if (nilToZero && (type == ParameterType.INT || type == ParameterType.BOOL)) {
            passing.bits[i] = type == ParameterType.INT ? Pairs.nilToZero(bits) : Pairs.nilToFalse(bits);
        } else {
            passing.bits[i] = bits;
        }
    }

    final Code code(Context context) {
        Code known = code;
        if (known == null) {
            known = compile(context.program());
            code = known;
        }
        return known;
    }

    /** Makes the code, when the function is first called other than by compiled code that knew it. */
    protected Code compile(Program program) {
        return program.loader().load(this);
    }

    @Override
    public String toString() {
        return name;
    }
}
