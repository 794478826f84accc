package dev.fxreplay.script.compile;

import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.runtime.Code;
import dev.fxreplay.script.runtime.Function;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each function a class of its own, made when the JVM first asks for it. So a call is a plain {@code
 * invokestatic}, and yet only the functions that run are compiled.
 */
public final class CodeLoader extends ClassLoader {
    private final IdentityHashMap<Function, String> classNames = new IdentityHashMap<>();
    private final Map<String, Function> functions = new HashMap<>();
    private final Map<String, Object[]> constants = new HashMap<>();
    /** The program's loader, if this one holds a single function that may be unloaded again. */
    private final @Nullable CodeLoader shared;

    public CodeLoader() {
        this(null);
    }

    private CodeLoader(@Nullable CodeLoader shared) {
        super(shared != null ? shared : CodeLoader.class.getClassLoader());
        this.shared = shared;
    }

    /** The compiled form of a function. */
    public Code load(Function function) {
        boolean temporary = function instanceof ScriptFunction script && script.isEvaluated();
        CodeLoader owner = temporary ? new CodeLoader(this) : this;
        try {
            Class<?> type = owner.loadClass(owner.register(function, temporary ? "Eval" : "Script"));
            return (Code) type.getConstructor().newInstance();
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("the class for " + function.name() + " is broken", impossible);
        }
    }

    /** Why the JVM cannot hold a function; null if it can. */
    public @Nullable String sizeProblem(ScriptFunction function) {
        ClassBuilder builder = new ClassBuilder(this, "Trial", function);
        builder.build();
        return builder.sizeProblem();
    }

    String classNameOf(Function function) {
        return (shared != null ? shared : this).register(function, "Script");
    }

    private synchronized String register(Function function, String prefix) {
        String name = classNames.get(function);
        if (name == null) {
            name = prefix + classNames.size() + "$" + identifier(function.name());
            classNames.put(function, name);
            functions.put(name, function);
        }
        return name;
    }

    /** Old scripts allow any first character, even those that class names do not. */
    private static String identifier(String name) {
        return name.charAt(0) < 127 && Character.isLetter(name.charAt(0)) ? name : name.substring(1);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        Function function = functions.get(name);
        if (function == null) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        ClassBuilder builder = new ClassBuilder(this, name, function);
        byte[] bytes = builder.build();
        constants.put(name, builder.constants());
        return defineClass(name, bytes, 0, bytes.length);
    }

    /** For a generated class's initialiser: the values of its static final fields. */
    public static Object[] constantsOf(Class<?> generated) {
        CodeLoader loader = (CodeLoader) generated.getClassLoader();
        synchronized (loader) {
            return Objects.requireNonNull(loader.constants.get(generated.getName()));
        }
    }
}
