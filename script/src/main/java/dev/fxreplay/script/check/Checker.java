package dev.fxreplay.script.check;

import dev.fxreplay.script.Contents;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.runtime.UnsupportedFunction;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Expression;
import dev.fxreplay.script.syntax.FunctionSyntax;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds what would go wrong in a program's scripts, without running them. */
public final class Checker {
    /** No function of fewer characters fills a JVM method, so only longer ones are compiled on trial. */
    private static final int SHORTEST_TOO_LARGE = 2000;

    private Checker() {}

    /** Checks loaded content. */
    public static CheckReport check(Contents contents) {
        Set<String> others = new HashSet<>();
        if (!contents.hasErrors()) {
            contents.content().effectTypes().forEach(type -> others.add(type.name()));
        }
        return check(contents.program(), contents.diagnostics(), others);
    }

    /** Checks a program that stands alone. */
    public static CheckReport check(Program program) {
        return check(program, List.of(), Set.of());
    }

    /** The {@code otherEffects} are those whose callbacks are not in scripts. */
    private static CheckReport check(Program program, Collection<Diagnostic> loading, Set<String> otherEffects) {
        Set<Diagnostic> found = new LinkedHashSet<>(loading);
        found.addAll(program.diagnostics());
        List<ScriptFunction> written = oneCopyEach(program.functions());
        CallGraph calls = new CallGraph(program);
        for (ScriptFunction function : written) {
            checkSize(program, function, found);
        }
        warnOfUnsupported(written, calls, found);
        EffectIndex effects = new EffectIndex(program, written);
        new EffectLint(effects, otherEffects, found).run();
        List<Diagnostic> diagnostics = new ArrayList<>(found);
        diagnostics.sort(Comparator.comparing(Diagnostic::severity)
                .thenComparing(Diagnostic::file)
                .thenComparingInt(Diagnostic::line)
                .thenComparingInt(Diagnostic::column));
        return new CheckReport(List.copyOf(diagnostics), effects.summarize(calls));
    }

    private static List<ScriptFunction> oneCopyEach(List<ScriptFunction> functions) {
        Set<FunctionSyntax> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<ScriptFunction> written = new ArrayList<>();
        for (ScriptFunction function : functions) {
            if (seen.add(function.syntax())) {
                written.add(function);
            }
        }
        return written;
    }

    private static void checkSize(Program program, ScriptFunction function, Set<Diagnostic> found) {
        FunctionSyntax syntax = function.syntax();
        String problem = syntax.end() - syntax.at() < SHORTEST_TOO_LARGE
                ? null
                : program.loader().sizeProblem(function);
        if (problem != null) {
            found.add(function.source().error(syntax.at(), problem));
        }
    }

    /** Once for each file and function. */
    private static void warnOfUnsupported(List<ScriptFunction> functions, CallGraph calls, Set<Diagnostic> found) {
        Set<String> warned = new HashSet<>();
        for (ScriptFunction function : functions) {
            for (Expression use : function.syntax().uses()) {
                if (calls.namedCallee(function, use) instanceof UnsupportedFunction missing
                        && warned.add(function.source().path() + "/" + missing.name())) {
                    String message = missing.name() + " is an engine function that fxreplay does not support;"
                            + " reaching it stops the match";
                    found.add(function.source().warning(use.at(), message));
                }
            }
        }
    }
}
