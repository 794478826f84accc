package dev.fxreplay.script.compile;

import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.runtime.NativeFunction;
import dev.fxreplay.script.runtime.Pairs;
import dev.fxreplay.script.runtime.Ref;
import dev.fxreplay.script.syntax.ParameterType;
import java.lang.reflect.Method;
import org.objectweb.asm.Type;

/** Checks the value on the stack against a parameter's type, and turns it into what the callee's method takes. */
final class Arguments {
    private Arguments() {}

    /** Leaves a pair. With {@code nilToZero}, nil becomes 0 or false where the parameter is declared as such. */
    static void forScript(Emitter code, Kind given, Function callee, int index, boolean nilToZero) {
        ParameterType type = callee.parameterType(index);
        Kind kind = given;
        if (type == ParameterType.INT && !kind.isPrimitive()) {
            convert(code, kind, "toNumber", callee, index);
            kind = Kind.PRIMITIVE;
        } else if (type == ParameterType.REFERENCE) {
            requireVariable(code, kind, callee, index);
            kind = code.addBits("bitsOfReference");
        } else if (type != ParameterType.ANY && type != ParameterType.INT && type != ParameterType.BOOL) {
            convert(code, kind, converter(type), callee, index);
            kind = code.addBits("bitsOfFresh");
        }
        if (nilToZero && (type == ParameterType.INT || type == ParameterType.BOOL)) {
            kind = code.mapBits(kind, type == ParameterType.INT ? "nilToZero" : "nilToFalse");
        }
        code.toPair(kind);
    }

    static void forNative(Emitter code, Kind kind, NativeFunction callee, int index) {
        ParameterType type = callee.parameterType(index);
        if (callee.javaType(index) == int.class) {
            code.toInt(kind, callee.describeParameter(index), true);
        } else if (callee.javaType(index) == boolean.class) {
            code.toPair(kind);
            code.call(Pairs.class, "isTrue");
        } else if (type == ParameterType.ANY) {
            code.toBoxed(kind);
        } else if (type == ParameterType.REFERENCE) {
            requireVariable(code, kind, callee, index);
        } else {
            convert(code, kind, converter(type), callee, index);
        }
    }

    private static void requireVariable(Emitter code, Kind kind, Function callee, int index) {
        code.toReference(kind);
        code.text(callee.describeParameter(index));
        code.call(Ref.class, "requireVariable");
    }

    private static void convert(Emitter code, Kind kind, String converter, Function callee, int index) {
        code.toPair(kind);
        code.text(callee.describeParameter(index));
        code.call(Conversions.class, converter);
    }

    private static String converter(ParameterType type) {
        return switch (type) {
            case INT -> "toOptionalInt";
            case BOOL -> "toOptionalBool";
            case ID -> "toId";
            case OBJECT -> "toObject";
            case STRING -> "toText";
            case ARRAY -> "toArray";
            case MAP -> "toMap";
            case ANY, REFERENCE -> throw new IllegalArgumentException(type.name());
        };
    }

    /** Calls a native function whose arguments are on the stack. */
    static Kind invoke(Emitter code, NativeFunction callee) {
        Method method = callee.method();
        code.callStatic(
                Type.getInternalName(method.getDeclaringClass()), method.getName(), Type.getMethodDescriptor(method));
        Class<?> result = method.getReturnType();
        if (result == void.class) {
            return code.nil();
        } else if (result == long.class) {
            code.call(Pairs.class, "ofOptionalInt");
            return Kind.PRIMITIVE;
        } else if (result == Ref.class) {
            code.call(Ref.class, "orNil");
            return Kind.REFERENCE;
        }
        return result == int.class ? Kind.INT : result == boolean.class ? Kind.BOOL : Kind.BOXED;
    }
}
