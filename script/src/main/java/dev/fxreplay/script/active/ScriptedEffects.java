package dev.fxreplay.script.active;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.ScriptSyntax;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Ticks;
import dev.fxreplay.sim.active.ActiveEffect;
import dev.fxreplay.sim.active.ActiveType;
import dev.fxreplay.sim.active.ActiveTypes;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Values;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes an {@link ActiveType} of the functions {@code Ap<Name>Start}, {@code Update}, {@code LateUpdate} and {@code
 * End}, and the constants {@code Ap<Name>Base} and {@code Ap<Name>Passive}.
 */
public final class ScriptedEffects {
    /** What the names of an effect's functions and constants start with. */
    public static final String PREFIX = "Ap";

    /** Lazy, so that an ending of {@code LateUpdate} is not read as {@code Update}. */
    private static final Pattern CALLBACK = Pattern.compile(PREFIX + "([A-Z]\\w*?)(Start|LateUpdate|Update|End)");

    private static final Pattern CONSTANT = Pattern.compile(PREFIX + "([A-Z]\\w*)(Base|Passive)");

    private final Program program;
    private final List<Diagnostic> diagnostics;
    private final Set<String> names = new TreeSet<>();
    private final Map<String, ActiveType> types = new HashMap<>();
    private final Map<String, Function<String, Diagnostic>> errorsAt = new HashMap<>();
    private final Set<String> begun = new HashSet<>();

    private ScriptedEffects(Program program, List<Diagnostic> diagnostics) {
        this.program = program;
        this.diagnostics = diagnostics;
    }

    /** Adds the commands, and the effects that the program declares. */
    public static void addTo(Content.Builder content, Program program, List<Diagnostic> diagnostics) {
        ScriptedEffects effects = new ScriptedEffects(program, diagnostics);
        program.sources().forEach(effects::collect);
        ActiveTypes.addTo(content);
        effects.names.forEach(name -> content.add(effects.type(name)));
    }

    private void collect(ScriptSyntax script) {
        for (FunctionSyntax function : script.functions()) {
            Matcher name = CALLBACK.matcher(function.name());
            if (name.matches() && find(name.group(1), name.group(2)) != null) {
                names.add(name.group(1));
            } else if (name.matches()) {
                String advice = function.name() + " is never called here; declare it as a global func";
                diagnostics.add(script.source().warning(function.at(), advice));
            }
        }
        for (ScriptSyntax.Constant constant : script.constants()) {
            Matcher name = CONSTANT.matcher(constant.name());
            if (name.matches()) {
                names.add(name.group(1));
                errorsAt.put(constant.name(), message -> script.source().error(constant.at(), message));
            }
        }
    }

    private ActiveType type(String name) {
        ActiveType type = types.get(name);
        if (type == null) {
            begun.add(name);
            type = build(name);
            types.put(name, type);
        }
        return type;
    }

    private ActiveType build(String name) {
        ActiveType.Builder type = ActiveType.builder(name);
        Object base = program.constant(PREFIX + name + "Base");
        if (base instanceof String known
                && names.contains(known)
                && (types.containsKey(known) || !begun.contains(known))) {
            type.extending(type(known));
        } else if (base != null) {
            diagnostics.add(Objects.requireNonNull(errorsAt.get(PREFIX + name + "Base"))
                    .apply(
                            base instanceof String known && names.contains(known)
                                    ? name + " cannot extend " + base + ", since it would then extend itself"
                                    : "there is no active or passive effect named " + Values.show(base)));
        }
        if (Conversions.truthOf(program.constant(PREFIX + name + "Passive"))) {
            type.passive();
        }
        if (find(name, "Start") instanceof ScriptFunction start) {
            type.at(start.site()).onStart((effect, parameters) -> call(start, effect, parameters));
        }
        if (find(name, "Update") instanceof ScriptFunction update) {
            type.at(update.site()).onUpdate((effect, dt) -> update(update, effect));
        }
        if (find(name, "LateUpdate") instanceof ScriptFunction late) {
            type.at(late.site()).onLateUpdate((effect, dt) -> update(late, effect));
        }
        if (find(name, "End") instanceof ScriptFunction end) {
            type.at(end.site()).onEnd((effect, interrupt) -> call(end, effect, Args.of(interrupt)));
        }
        return type.build();
    }

    private @Nullable Object find(String name, String callback) {
        return program.scenario().find(PREFIX + name + callback);
    }

    /** Scripts have no reals, and the step never changes, so they get the time so far in its place. */
    private static void update(ScriptFunction function, ActiveEffect effect) {
        function.call(
                effect.entity().world(), null, effect.entity(), effect.number(), Ticks.toMillis(effect.elapsedTicks()));
    }

    private static void call(ScriptFunction function, ActiveEffect effect, Args more) {
        function.call(
                effect.entity().world(),
                null,
                more.after(effect.entity(), effect.number()).asList().toArray());
    }
}
