package dev.fxreplay.script.link;

import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.syntax.ParameterType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All the functions of one name, between which an arrow call chooses by its target. */
public final class Selector {
    private final String name;
    private final @Nullable Function global;
    final List<ScriptFunction> inDefinitions = new ArrayList<>();
    /** Filled as calls happen. Threads may race, since they store the same function. */
    private @Nullable Function @Nullable [] byScript;

    Selector(String name, @Nullable Function global) {
        this.name = name;
        this.global = global;
    }

    public String name() {
        return name;
    }

    /** What is called on a target that has no function of its own. */
    public @Nullable Function global() {
        return global;
    }

    /** The functions that definitions have under this name. */
    public List<ScriptFunction> inDefinitions() {
        return Collections.unmodifiableList(inDefinitions);
    }

    /** Whether any of the functions takes that argument by reference. */
    public boolean takesReference(int index) {
        for (Function function : inDefinitions) {
            if (function.parameterType(index) == ParameterType.REFERENCE) {
                return true;
            }
        }
        return global != null && global.parameterType(index) == ParameterType.REFERENCE;
    }

    /** Whether any of the functions returns a reference. */
    public boolean returnsReference() {
        for (Function function : inDefinitions) {
            if (function.returnsReference()) {
                return true;
            }
        }
        return global != null && global.returnsReference();
    }

    /** The function for a target with that script. */
    public @Nullable Function select(Script script) {
        @Nullable Function[] table = byScript;
        if (table == null) {
            table = new Function[script.program().scripts.size() + 1];
            byScript = table;
        }
        Function function = table[script.index];
        if (function == null) {
            function = script.find(name);
            table[script.index] = function;
        }
        return function;
    }
}
