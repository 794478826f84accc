package dev.fxreplay.script.link;

import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.syntax.ScriptSyntax;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The functions and named locals of a definition, the scenario or a system script; or else all global functions. */
public final class Script {
    final int index;
    final List<ScriptSyntax> sources = new ArrayList<>();
    /** Included functions, then its own, then appended ones. Each overloads the earlier ones of its name. */
    final List<ScriptFunction> functions = new ArrayList<>();

    final Map<String, Field> locals = new LinkedHashMap<>();
    final Map<String, ScriptFunction> latest = new LinkedHashMap<>();
    private final Program program;
    private final @Nullable Id id;

    Script(Program program, int index, @Nullable Id id) {
        this.program = program;
        this.index = index;
        this.id = id;
    }

    /** The definition that this script belongs to, if any. */
    public @Nullable Id id() {
        return id;
    }

    public Program program() {
        return program;
    }

    /** The script's own, included or appended function of that name: what the engine's callbacks see. */
    public @Nullable ScriptFunction own(String name) {
        return latest.get(name);
    }

    /** What a call of that name in this script reaches: its own function, or else a global or native one. */
    public @Nullable Function find(String name) {
        Function own = latest.get(name);
        return own != null ? own : program.global(name);
    }

    /** Every function that {@link #own} finds. */
    public Collection<ScriptFunction> ownFunctions() {
        return Collections.unmodifiableCollection(latest.values());
    }

    /** The fields behind the variables declared with {@code local}. */
    public Collection<Field> locals() {
        return Collections.unmodifiableCollection(locals.values());
    }

    /** The field behind a variable declared with {@code local}. */
    public @Nullable Field local(String name) {
        return locals.get(name);
    }

    /** Whether the script only exists to be appended, so that its names need not resolve where it stands. */
    boolean isOnlyAppended() {
        return id == null && !sources.isEmpty() && !sources.get(0).appends().isEmpty();
    }

    @Override
    public String toString() {
        return id != null
                ? id.name()
                : sources.isEmpty() ? "global" : sources.get(0).source().path();
    }
}
