package dev.fxreplay.script.link;

import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.script.runtime.Variables;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.FunctionSyntax;
import dev.fxreplay.script.syntax.Parser;
import dev.fxreplay.script.syntax.ScriptSyntax;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.script.syntax.Spelling;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Takes scripts in load order and joins them into a {@link Program}. A linker links once. */
public final class Linker {
    /** Each suggestion looks through every name. */
    private static final int MAX_SUGGESTIONS = 20;

    private final Program program;
    private final IdentityHashMap<Script, List<Source>> sources = new IdentityHashMap<>();
    /** The functions and locals of replaced definitions, with their scripts. */
    private final Map<String, Source> lostNames = new HashMap<>();

    private final List<Source> scenarioSources = new ArrayList<>();

    public Linker(Natives natives) {
        this.program = new Program(natives);
    }

    /** Adds a script that belongs to no definition, such as one from {@code System.c4g}. */
    public Linker addSystem(Source source) {
        sources.put(program.newScript(null), List.of(source));
        return this;
    }

    /** Adds a definition's script, which replaces an earlier one of that id. */
    public Linker addDefinition(Id id, Source source) {
        Script script = program.newScript(id);
        program.scriptsById.put(id.name(), script);
        sources.put(script, List.of(source));
        return this;
    }

    /** Adds the scenario script. The functions of a further one overload those of the earlier. */
    public Linker addScenario(Source source) {
        if (scenarioSources.isEmpty()) {
            program.scenario = program.newScript(null);
            sources.put(program.scenario, scenarioSources);
        }
        scenarioSources.add(source);
        return this;
    }

    /** Makes compiled code tell {@code World.reach} of each function that it enters and each branch that it takes. */
    public Linker withCoverage() {
        program.coverage = true;
        return this;
    }

    /** Parses the scripts and resolves every name. Functions are compiled later, each when it first runs. */
    public Program link() {
        for (Script script : program.scripts) {
            for (Source source : sources.getOrDefault(script, List.of())) {
                ScriptSyntax syntax = Parser.parse(source);
                // As in the engine, the statics and constants of a replaced definition stay.
                declareShared(syntax);
                if (isReplaced(script)) {
                    noteLostNames(syntax);
                } else {
                    declare(script, syntax);
                }
            }
        }
        new Inheritance(program).resolve();
        chainOverloads(program.globals());
        for (Script script : program.scripts) {
            chainOverloads(script);
        }
        indexSelectors();
        reportUnresolvedNames();
        return program;
    }

    private boolean isReplaced(Script script) {
        Id id = script.id();
        return id != null && !script.equals(program.script(id));
    }

    private void noteLostNames(ScriptSyntax syntax) {
        for (FunctionSyntax function : syntax.functions()) {
            lostNames.put(function.name(), syntax.source());
        }
        for (Expression.Name local : syntax.locals()) {
            lostNames.put(local.name(), syntax.source());
        }
    }

    private void declareShared(ScriptSyntax syntax) {
        for (Expression.Name variable : syntax.statics()) {
            program.statics.put(variable.name(), Variables.staticField(variable.name()));
        }
        for (ScriptSyntax.Constant constant : syntax.constants()) {
            program.constants.put(constant.name(), valueOf(constant.value(), syntax.source()));
        }
    }

    private void declare(Script script, ScriptSyntax syntax) {
        script.sources.add(syntax);
        program.diagnostics.addAll(syntax.diagnostics());
        for (Expression.Name local : syntax.locals()) {
            script.locals.put(local.name(), Variables.localField(local.name()));
        }
        int siteBase = program.sites().add(syntax);
        for (FunctionSyntax function : syntax.functions()) {
            Script owner = function.global() ? program.globals() : script;
            owner.functions.add(new ScriptFunction(function, syntax, siteBase, script));
        }
    }

    private @Nullable Object valueOf(Expression value, Source source) {
        if (value instanceof Expression.Name name) {
            if (!program.hasConstant(name.name())) {
                program.diagnostics.add(source.error(name.at(), name.name() + " is not a constant defined before"));
            }
            return program.constant(name.name());
        }
        return value instanceof Expression.IdLiteral id ? Id.of(id.text()) : ((Expression.Literal) value).value();
    }

    private static void chainOverloads(Script script) {
        for (ScriptFunction function : script.functions) {
            function.overloaded = script.find(function.name());
            script.latest.put(function.name(), function);
        }
    }

    private void indexSelectors() {
        for (Script script : program.scripts) {
            for (ScriptFunction function : script.latest.values()) {
                Selector selector = program.selectors.get(function.name());
                if (selector == null) {
                    selector = new Selector(function.name(), program.global(function.name()));
                    program.selectors.put(function.name(), selector);
                }
                if (script.id() != null) {
                    selector.inDefinitions.add(function);
                }
            }
        }
    }

    private void reportUnresolvedNames() {
        Set<Expression> reported = Collections.newSetFromMap(new IdentityHashMap<>());
        for (ScriptFunction function : program.functions()) {
            if (function.resolves()) {
                continue;
            }
            for (Expression use : function.syntax().uses()) {
                String problem = function.problemWith(use);
                if (problem == null || !reported.add(use)) {
                    continue;
                }
                Source lost = lostNames.get(nameIn(function, use));
                if (lost != null) {
                    // Packs that share an id are sound each by itself, and the engine plays them together.
                    String reason = problem + ": it is in " + lost + ", which a later definition replaced";
                    program.diagnostics.add(function.source().warning(use.at(), reason));
                } else {
                    String hint = reported.size() <= MAX_SUGGESTIONS ? suggestion(function, use, problem) : "";
                    program.diagnostics.add(unresolved(function, use, problem + hint));
                }
            }
        }
    }

    private static String nameIn(ScriptFunction function, Expression use) {
        if (use instanceof Expression.Call call) {
            return call.name().equals("inherited") ? function.name() : call.name();
        }
        return use instanceof Expression.Arrow arrow ? arrow.name() : ((Expression.Name) use).name();
    }

    private String suggestion(ScriptFunction function, Expression use, String problem) {
        Set<String> known = new TreeSet<>();
        if (use instanceof Expression.Name) {
            known.addAll(function.syntax().parameters());
            known.addAll(function.syntax().variables());
            known.addAll(function.owner().locals.keySet());
            known.addAll(program.statics.keySet());
            known.addAll(program.constants.keySet());
        } else {
            known.addAll((use instanceof Expression.Arrow ? program.selectors : function.owner().latest).keySet());
            known.addAll(program.globals().latest.keySet());
            program.natives().functions().forEach(each -> known.add(each.name()));
        }
        String meant =
                problem.endsWith(" " + nameIn(function, use)) ? Spelling.closest(nameIn(function, use), known) : null;
        return meant == null ? "" : "; did you mean " + meant + "?";
    }

    private static Diagnostic unresolved(ScriptFunction function, Expression use, String problem) {
        Script owner = function.owner();
        boolean copied = owner.id() != null && !owner.sources.get(0).source().equals(function.source());
        return function.source().error(use.at(), copied ? problem + " (as part of " + owner + ")" : problem);
    }
}
