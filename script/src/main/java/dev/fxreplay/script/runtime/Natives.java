package dev.fxreplay.script.runtime;

import dev.fxreplay.script.lang.CallFunctions;
import dev.fxreplay.script.lang.EffectFunctions;
import dev.fxreplay.script.lang.ValueFunctions;
import dev.fxreplay.script.lang.VariableFunctions;
import dev.fxreplay.sim.value.Id;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The functions and constants that scripts have without declaring them. Fill it before linking; after that any number
 * of programs can share it.
 *
 * <p>A topic is a public class. Each {@code public static} method of it whose first parameter is a {@link Context} is a
 * function of the same name, less a trailing underscore. Each {@code public static final} int, boolean, string or id is
 * a constant.
 *
 * <p>Parameters may be {@code int}, {@code boolean}, {@code String}, {@code Id}, {@code SimObject}, {@code ValueArray},
 * {@code ValueMap}, {@code Object} for any value, {@code Integer} or {@code Boolean} to tell nil apart, {@link Ref} for a
 * variable, and lastly {@code Object...} for the remaining arguments. Results may be any of these, {@code void}, or
 * {@code long} for an int or {@link #NIL}. An array or map that arrives as {@code ValueArray} or {@code ValueMap} is only
 * lent: pass it through {@code Values.share} to keep or return it.
 */
public final class Natives {
    /** What a function with a {@code long} result returns for nil. */
    public static final long NIL = Long.MIN_VALUE;

    private final List<Class<?>> topics = new ArrayList<>();
    private final Map<String, Function> functions = new HashMap<>();
    private final Map<String, Object> constants = new HashMap<>();

    private Natives() {}

    /** The functions of the language itself, and those for effects. */
    public static Natives language() {
        return new Natives()
                .add(VariableFunctions.class)
                .add(ValueFunctions.class)
                .add(CallFunctions.class)
                .add(EffectFunctions.class);
    }

    /** Adds a topic's functions and constants, which replace earlier ones of their names. */
    public Natives add(Class<?> topic) {
        if (!Modifier.isPublic(topic.getModifiers())) {
            throw new IllegalArgumentException("compiled scripts cannot reach " + topic + ", which is not public");
        }
        topics.add(topic);
        for (Method method : topic.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            if (isPublicStatic(method.getModifiers()) && types.length > 0 && types[0] == Context.class) {
                NativeFunction function = new NativeFunction(method, types);
                if (functions.put(function.name(), function) instanceof NativeFunction earlier
                        && earlier.method().getDeclaringClass() == topic
                        && !earlier.method().equals(method)) {
                    throw new IllegalArgumentException(topic + " declares " + function.name() + " twice");
                }
            }
        }
        for (Field field : topic.getDeclaredFields()) {
            Class<?> type = field.getType();
            if (isPublicStatic(field.getModifiers())
                    && (type == int.class || type == boolean.class || type == String.class || type == Id.class)) {
                constants.put(field.getName(), valueOf(field));
            }
        }
        return this;
    }

    private static boolean isPublicStatic(int modifiers) {
        return Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers);
    }

    private static Object valueOf(Field field) {
        try {
            return field.get(null);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError(field + " is public", impossible);
        }
    }

    /** Adds a constant: an integer, boolean, string or id. */
    public Natives constant(String name, Object value) {
        constants.put(name, value);
        return this;
    }

    /** Names functions that the engine has. Those that no topic implements stop the match when they are reached. */
    public Natives unsupported(String... names) {
        for (String name : names) {
            functions.putIfAbsent(name, new UnsupportedFunction(name));
        }
        return this;
    }

    public @Nullable Function function(String name) {
        return functions.get(name);
    }

    /** All {@link NativeFunction native} and {@link UnsupportedFunction unsupported} functions, by name. */
    public Collection<Function> functions() {
        return new TreeMap<>(functions).values();
    }

    /** The constants, in no useful order. */
    public Map<String, Object> constants() {
        return Collections.unmodifiableMap(constants);
    }

    /** The topics, in the order in which they were added. */
    public List<Class<?>> topics() {
        return Collections.unmodifiableList(topics);
    }
}
