package dev.fxreplay.script.runtime;

import dev.fxreplay.script.compile.CodeLoader;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.ParameterType;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A script function that is a static Java method. {@link Natives} says how to declare one. */
public final class NativeFunction extends Function {
    private static final Map<Class<?>, ParameterType> TYPES = Map.ofEntries(
            Map.entry(int.class, ParameterType.INT),
            Map.entry(Integer.class, ParameterType.INT),
            Map.entry(boolean.class, ParameterType.BOOL),
            Map.entry(Boolean.class, ParameterType.BOOL),
            Map.entry(Id.class, ParameterType.ID),
            Map.entry(SimObject.class, ParameterType.OBJECT),
            Map.entry(String.class, ParameterType.STRING),
            Map.entry(ValueArray.class, ParameterType.ARRAY),
            Map.entry(ValueMap.class, ParameterType.MAP),
            Map.entry(Object.class, ParameterType.ANY),
            Map.entry(Ref.class, ParameterType.REFERENCE));

    private final Method method;
    private final Class<?>[] javaTypes;

    NativeFunction(Method method, Class<?>[] javaTypes) {
        super(scriptName(method.getName()), parameterTypes(method, javaTypes));
        this.method = method;
        this.javaTypes = javaTypes;
    }

    private static String scriptName(String javaName) {
        return javaName.endsWith("_") ? javaName.substring(0, javaName.length() - 1) : javaName;
    }

    private static int firstScriptParameter(Class<?>[] javaTypes) {
        return javaTypes.length > 1 && javaTypes[1] == Frame.class ? 2 : 1;
    }

    private static List<ParameterType> parameterTypes(Method method, Class<?>[] javaTypes) {
        List<ParameterType> types = new ArrayList<>(javaTypes.length);
        for (int i = firstScriptParameter(javaTypes); i < javaTypes.length - (method.isVarArgs() ? 1 : 0); i++) {
            ParameterType type = TYPES.get(javaTypes[i]);
            if (type == null || types.size() == FunctionSyntax.MAX_PARAMETERS) {
                throw new IllegalArgumentException("scripts cannot pass parameter " + i + " of " + method);
            }
            types.add(type);
        }
        Class<?> result = method.getReturnType();
        if (!TYPES.containsKey(result) && result != void.class && result != long.class) {
            throw new IllegalArgumentException("scripts cannot take the result of " + method);
        }
        return types;
    }

    public Method method() {
        return method;
    }

    /** The Java type of one of the parameters that scripts pass. */
    public Class<?> javaType(int index) {
        return javaTypes[firstScriptParameter(javaTypes) + index];
    }

    /** Whether it takes its caller's {@link Frame}. */
    public boolean takesFrame() {
        return firstScriptParameter(javaTypes) == 2;
    }

    /** Whether it takes the arguments after its declared parameters as an array. */
    public boolean takesRest() {
        return method.isVarArgs();
    }

    @Override
    public boolean returnsReference() {
        return method.getReturnType() == Ref.class;
    }

    /** Natives may serve many programs, so their code belongs to none. */
    @Override
    protected Code compile(Program program) {
        return new CodeLoader().load(this);
    }
}
