package dev.fxreplay.script.link;

import dev.fxreplay.script.compile.CodeLoader;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.Parser;
import dev.fxreplay.script.syntax.ScriptSyntax;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Linked scripts. It holds no state of any match, so worlds on any number of threads can share it. Added to a {@link
 * Content}, it supplies the {@code Fx*} callbacks and the source map, and is a service of its own type.
 */
public final class Program implements ContentPack {
    /** Scripts can make up text to evaluate without end. */
    private static final int EVALUATIONS_KEPT = 4096;

    final List<Script> scripts = new ArrayList<>();
    final Map<String, Script> scriptsById = new LinkedHashMap<>();
    final Map<String, Field> statics = new LinkedHashMap<>();
    final Map<String, @Nullable Object> constants;
    final Map<String, Selector> selectors = new HashMap<>();
    final List<Diagnostic> diagnostics = new ArrayList<>();
    private final Natives natives;
    private final Sites sites = new Sites();
    private final Map<String, ScriptFunction> evaluations = new ConcurrentHashMap<>();
    private final CodeLoader loader = new CodeLoader();
    private final Script globals;
    Script scenario;
    boolean coverage;

    Program(Natives natives) {
        this.natives = natives;
        this.constants = new HashMap<>(natives.constants());
        this.globals = new Script(this, 0, null);
        this.scenario = new Script(this, 0, null);
    }

    Script newScript(@Nullable Id id) {
        Script script = new Script(this, scripts.size() + 1, id);
        scripts.add(script);
        return script;
    }

    @Override
    public void addTo(Content.Builder content) {
        content.resolver(new ScriptEffects(this)).sourceMap(sites).service(Program.class, this);
    }

    /** What is wrong or doubtful in the scripts. A function with an error raises a script error when it gets there. */
    public List<Diagnostic> diagnostics() {
        return Collections.unmodifiableList(diagnostics);
    }

    public boolean hasErrors() {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.isError()) {
                return true;
            }
        }
        return false;
    }

    /** The script of a definition; null if none was added under that id. */
    public @Nullable Script script(Id id) {
        return scriptsById.get(id.name());
    }

    /** The script of an object. One whose definition is written in Java has only the global functions. */
    public Script scriptOf(SimObject object) {
        Script script = script(object.id());
        return script != null ? script : globals;
    }

    /** The scripts of all definitions, in load order. */
    public Collection<Script> definitions() {
        return Collections.unmodifiableCollection(scriptsById.values());
    }

    /** The scenario script, which is empty if none was added. */
    public Script scenario() {
        return scenario;
    }

    /** The functions declared {@code global}. */
    public Script globals() {
        return globals;
    }

    /** The global function of that name, or else the native one. */
    public @Nullable Function global(String name) {
        Function global = globals.latest.get(name);
        return global != null ? global : natives.function(name);
    }

    /** The functions of that name that are not global; null if there are none. */
    public @Nullable Selector selector(String name) {
        return selectors.get(name);
    }

    /** Every function that can run, with a copy for each script that includes it, overloaded ones too. */
    public List<ScriptFunction> functions() {
        List<ScriptFunction> functions = new ArrayList<>(globals.functions);
        for (Script script : scripts) {
            if (!script.isOnlyAppended()) {
                functions.addAll(script.functions);
            }
        }
        return functions;
    }

    /** Every script as it is written, in load order. */
    public List<ScriptSyntax> sources() {
        List<ScriptSyntax> sources = new ArrayList<>();
        for (Script script : scripts) {
            sources.addAll(script.sources);
        }
        return sources;
    }

    /** The field behind a variable declared with {@code static}. */
    public @Nullable Field staticField(String name) {
        return statics.get(name);
    }

    /** The fields behind all variables declared with {@code static}. */
    public Collection<Field> statics() {
        return Collections.unmodifiableCollection(statics.values());
    }

    public boolean hasConstant(String name) {
        return constants.containsKey(name);
    }

    public @Nullable Object constant(String name) {
        return constants.get(name);
    }

    public Natives natives() {
        return natives;
    }

    public Sites sites() {
        return sites;
    }

    /** Whether compiled code reports the branches that it takes. */
    public boolean hasCoverage() {
        return coverage;
    }

    public CodeLoader loader() {
        return loader;
    }

    /**
     * An expression as a function of that script.
     *
     * @throws ScriptError if it does not parse or link
     */
    public ScriptFunction evaluation(String text, Script script, int strictLevel) {
        String key = strictLevel + " " + script.index + " " + text;
        ScriptFunction function = evaluations.get(key);
        if (function == null) {
            function = parseEvaluation(text, script, strictLevel);
            if (evaluations.size() >= EVALUATIONS_KEPT) {
                evaluations.clear();
            }
            evaluations.put(key, function);
        }
        return function;
    }

    private static ScriptFunction parseEvaluation(String text, Script script, int strictLevel) {
        ScriptSyntax syntax = Parser.parseExpression(new Source("eval", text), strictLevel);
        for (Diagnostic diagnostic : syntax.diagnostics()) {
            if (diagnostic.isError()) {
                throw new ScriptError("in the text given to eval: " + diagnostic.message());
            }
        }
        ScriptFunction function = new ScriptFunction(syntax.functions().get(0), syntax, -1, script);
        for (Expression use : function.syntax().uses()) {
            String problem = function.problemWith(use);
            if (problem != null) {
                throw new ScriptError("in the text given to eval: " + problem);
            }
        }
        return function;
    }
}
