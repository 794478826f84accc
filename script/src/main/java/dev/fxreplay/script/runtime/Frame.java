package dev.fxreplay.script.runtime;

import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ScriptError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The variables of a running function that reaches them by computed number or name. A native function gets its caller's
 * by declaring a parameter of this type right after the {@link Context}.
 */
public final class Frame {
    private final List<Ref> parameters = new ArrayList<>();
    private final Map<Integer, Ref> numbered = new HashMap<>();
    private final Map<String, Ref> named = new HashMap<>();

    private Frame() {}

    public static Frame create() {
        return new Frame();
    }

    public Frame withParameter(Ref parameter) {
        parameters.add(parameter);
        return this;
    }

    public Frame withNamed(String name, Ref variable) {
        named.put(name, variable);
        return this;
    }

    /** {@code Par(index)}. */
    public Ref parameter(int index) {
        return Ref.orNil(index >= 0 && index < parameters.size() ? parameters.get(index) : null);
    }

    /** {@code Var(index)}. */
    public Ref numbered(int index) {
        Integer number = number(index);
        Ref variable = numbered.get(number);
        if (variable == null) {
            variable = Ref.cell(null);
            numbered.put(number, variable);
        }
        return variable;
    }

    /** {@code VarN(name)}. */
    public @Nullable Ref named(@Nullable String name) {
        return named.get(name);
    }

    /** The number of a numbered variable: like an array index, a negative one means 0. */
    public static int number(int index) {
        if (index >= Limits.ARRAY_LENGTH) {
            throw new ScriptError("variables are numbered 0 to " + (Limits.ARRAY_LENGTH - 1) + ", not " + index);
        }
        return Math.max(index, 0);
    }
}
