package dev.fxreplay.script.link;

import dev.fxreplay.script.syntax.ScriptSyntax;
import java.util.ArrayList;
import java.util.List;

/** Copies functions and locals between scripts: first for every {@code #appendto}, then for every {@code #include}. */
final class Inheritance {
    private static final int MAX_INCLUDE_DEPTH = 200;
    /** A script that is reached along two paths is copied twice, so a few lines could ask for billions. */
    private static final int MAX_COPIES = 2_000_000;

    private final Program program;
    private final boolean[] started;
    private final boolean[] finished;
    private long copies;

    Inheritance(Program program) {
        this.program = program;
        this.started = new boolean[program.scripts.size() + 1];
        this.finished = new boolean[started.length];
    }

    void resolve() {
        for (Script script : program.scripts) {
            for (ScriptSyntax syntax : script.sources) {
                for (ScriptSyntax.Target target : syntax.appends()) {
                    append(script, syntax, target);
                }
            }
        }
        for (Script script : program.scripts) {
            resolveIncludes(script, 0);
        }
    }

    private void append(Script script, ScriptSyntax syntax, ScriptSyntax.Target target) {
        Script named = program.scriptsById.get(target.id());
        if (named != null) {
            named.functions.addAll(copy(script, named, syntax, target, false));
        } else if (target.id().equals("*")) {
            for (Script each : program.scriptsById.values()) {
                if (each.index != script.index) {
                    each.functions.addAll(copy(script, each, syntax, target, false));
                }
            }
        } else if (!target.optional()) {
            warnMissing(syntax, target, "#appendto");
        }
    }

    private void resolveIncludes(Script script, int depth) {
        if (started[script.index]) {
            return;
        }
        started[script.index] = true;
        List<ScriptFunction> inherited = new ArrayList<>();
        for (ScriptSyntax syntax : script.sources) {
            for (ScriptSyntax.Target target : syntax.includes()) {
                Script included = program.scriptsById.get(target.id());
                if (included == null) {
                    warnMissing(syntax, target, "#include");
                } else if (started[included.index] && !finished[included.index]) {
                    error(syntax, target, "this #include goes round in a circle");
                } else if (depth == MAX_INCLUDE_DEPTH) {
                    error(syntax, target, "includes may be nested at most " + MAX_INCLUDE_DEPTH + " deep");
                } else {
                    resolveIncludes(included, depth + 1);
                    inherited.addAll(copy(included, script, syntax, target, true));
                }
            }
        }
        script.functions.addAll(0, inherited);
        finished[script.index] = true;
    }

    private List<ScriptFunction> copy(
            Script from, Script to, ScriptSyntax syntax, ScriptSyntax.Target directive, boolean included) {
        List<ScriptFunction> functions = new ArrayList<>();
        if (copies > MAX_COPIES) {
            return functions;
        }
        copies += from.functions.size() + from.locals.size();
        if (copies > MAX_COPIES) {
            error(syntax, directive, "#include and #appendto may copy at most " + MAX_COPIES + " declarations");
            return functions;
        }
        for (ScriptFunction function : from.functions) {
            functions.add(function.copyInto(to, included));
        }
        to.locals.putAll(from.locals);
        return functions;
    }

    private void warnMissing(ScriptSyntax syntax, ScriptSyntax.Target target, String directive) {
        String message = target.id() + " is not loaded, so this " + directive + " does nothing";
        program.diagnostics.add(syntax.source().warning(target.at(), message));
    }

    private void error(ScriptSyntax syntax, ScriptSyntax.Target target, String message) {
        program.diagnostics.add(syntax.source().error(target.at(), message));
    }
}
