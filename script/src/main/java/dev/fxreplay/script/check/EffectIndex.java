package dev.fxreplay.script.check;

import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.syntax.Expression;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The effects that a program's scripts define and name. Function names are all that declares an effect. */
final class EffectIndex {
    /** The callbacks that the engine makes. */
    static final List<String> STANDARD =
            List.of("Start", "Stop", "Timer", "Effect", "Add", "Damage", "Info", "Context");

    static final String PREFIX = "Fx";

    /** A call of {@code AddEffect} whose name is written out. */
    record Addition(String name, ScriptFunction caller, Expression call) {}

    final Program program;
    /** One copy of each function as written. */
    final List<ScriptFunction> written;

    final List<Addition> additions = new ArrayList<>();
    /** The names that effects are added under or changed to. */
    final Set<String> given = new TreeSet<>();
    /** Those, and the names in functions with a standard ending. */
    final Set<String> known = new TreeSet<>();
    /** The names and patterns that effects are looked up by. */
    final Set<String> sought = new TreeSet<>();
    /** The callbacks named in an {@code EffectCall}. */
    final Set<String> customCallbacks = new HashSet<>();
    /** Whether an {@code EffectCall} computes its name, and so could mean any callback. */
    boolean computesCallbacks;
    /** The names of the functions that are called like any other. */
    final Set<String> called = new HashSet<>();
    /** Every copy of every callback, by effect. */
    private final Map<String, List<ScriptFunction>> callbacks = new TreeMap<>();

    EffectIndex(Program program, List<ScriptFunction> written) {
        this.program = program;
        this.written = written;
        for (ScriptFunction function : written) {
            function.syntax().uses().forEach(use -> note(function, use));
            String name = standardEffectOf(function.name());
            if (name != null) {
                known.add(name);
            }
        }
        known.addAll(given);
        for (ScriptFunction function : program.functions()) {
            String name = effectOf(function.name());
            if (name != null) {
                callbacks.computeIfAbsent(name, key -> new ArrayList<>()).add(function);
            }
        }
    }

    private void note(ScriptFunction caller, Expression use) {
        String callee = Literals.calledName(use);
        called.add(callee);
        switch (callee) {
            case "AddEffect" -> {
                String name = Literals.text(use, 0, caller);
                if (name != null) {
                    given.add(name);
                    additions.add(new Addition(name, caller, use));
                }
            }
            case "ChangeEffect" -> addText(given, use, 3, caller);
            case "EffectCall" -> {
                addText(customCallbacks, use, 2, caller);
                computesCallbacks |= Literals.text(use, 2, caller) == null;
            }
            case "GetEffect", "GetEffectCount", "RemoveEffect" -> addText(sought, use, 0, caller);
            default -> {}
        }
    }

    private static void addText(Set<String> into, Expression call, int index, ScriptFunction caller) {
        String text = Literals.text(call, index, caller);
        if (text != null) {
            into.add(text);
        }
    }

    /** The effect in a name such as {@code FxHasteStart}; null if it has no standard ending. */
    static @Nullable String standardEffectOf(String function) {
        for (String callback : STANDARD) {
            int end = function.length() - callback.length();
            if (end > PREFIX.length() && function.startsWith(PREFIX) && function.endsWith(callback)) {
                return function.substring(PREFIX.length(), end);
            }
        }
        return null;
    }

    /** The effect that a function is a callback of: by a standard ending, or else the longest known name that fits. */
    @Nullable
    String effectOf(String function) {
        if (!function.startsWith(PREFIX)) {
            return null;
        }
        String standard = standardEffectOf(function);
        for (int end = function.length() - 1; standard == null && end > PREFIX.length(); end--) {
            if (known.contains(function.substring(PREFIX.length(), end))) {
                return function.substring(PREFIX.length(), end);
            }
        }
        return standard;
    }

    List<ScriptFunction> callbacksOf(String effect) {
        return callbacks.getOrDefault(effect, List.of());
    }

    /** One summary for each effect and file. */
    List<CheckReport.EffectSummary> summarize(CallGraph calls) {
        List<CheckReport.EffectSummary> summaries = new ArrayList<>();
        callbacks.forEach((name, functions) -> {
            Map<String, List<ScriptFunction>> byFile = new TreeMap<>();
            for (ScriptFunction function : functions) {
                byFile.computeIfAbsent(function.source().path(), file -> new ArrayList<>())
                        .add(function);
            }
            // Sources in angle brackets are built in, and no concern of the author's.
            byFile.keySet().removeIf(file -> file.startsWith("<"));
            byFile.values().forEach(inFile -> summaries.add(summarize(name, inFile, calls)));
        });
        return summaries;
    }

    private static CheckReport.EffectSummary summarize(String name, List<ScriptFunction> functions, CallGraph calls) {
        functions.sort(Comparator.comparingInt(function -> function.syntax().at()));
        List<String> endings = functions.stream()
                .map(function -> function.name().substring(PREFIX.length() + name.length()))
                .distinct()
                .toList();
        ScriptFunction first = functions.get(0);
        int line = first.source().lineOf(first.syntax().at());
        return new CheckReport.EffectSummary(
                name, first.source().path(), line, endings, calls.unsupportedFrom(functions));
    }
}
