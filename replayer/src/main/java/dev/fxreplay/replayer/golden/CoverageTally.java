package dev.fxreplay.replayer.golden;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.golden.CallbackLog.Call;
import dev.fxreplay.replayer.golden.Coverage.Hook;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.event.SourcePosition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds up the callbacks of many replays, which may be of different content and come from any thread. */
final class CoverageTally {
    private static final String PREFIX = "Fx";
    private static final List<String> STANDARD =
            Stream.of(Callback.values()).map(each -> each.symbol().name()).toList();

    /** The fingerprint tells files of one name apart, and makes a file that several matches load count once. */
    private record Key(String effect, String callback, String place, String fingerprint) {}

    /** A callback that some content has. The site is 0 if any will do. */
    private record Declared(Key key, int site) {}

    private final Map<MatchContent, Map<String, List<Declared>>> declaredByName = new WeakHashMap<>();
    private final Map<Key, Boolean> exercised = new HashMap<>();

    synchronized void add(MatchContent content, CallbackLog log) {
        Map<String, List<Declared>> declared = declaredByName.computeIfAbsent(content, this::declare);
        for (Call call : log.calls) {
            for (Declared candidate : declared.getOrDefault(call.effect() + call.callback(), List.of())) {
                if (candidate.site == 0 || candidate.site == call.site()) {
                    exercised.put(candidate.key, true);
                }
            }
        }
    }

    synchronized Coverage coverage() {
        return new Coverage(exercised.entrySet().stream()
                .map(entry -> new Hook(
                        entry.getKey().effect, entry.getKey().callback, entry.getKey().place, entry.getValue()))
                .sorted(Comparator.comparing(Hook::effect)
                        .thenComparingInt(hook -> rank(hook.callback()))
                        .thenComparing(Hook::callback)
                        .thenComparing(Hook::place)
                        .thenComparing(Hook::exercised))
                .toList());
    }

    private static int rank(String callback) {
        return STANDARD.contains(callback) ? STANDARD.indexOf(callback) : STANDARD.size();
    }

    private Map<String, List<Declared>> declare(MatchContent content) {
        List<Declared> all = new ArrayList<>();
        for (EffectType type : content.content().effectTypes()) {
            Stream.concat(
                            Stream.of(Callback.values())
                                    .filter(type.handler()::handles)
                                    .map(callback -> callback.symbol().name()),
                            type.customCallbacks().stream())
                    .forEach(callback -> all.add(new Declared(new Key(type.name(), callback, "Java", ""), 0)));
        }
        Program program = content.content().service(Program.class);
        if (program != null) {
            declareScripts(content, program, all);
        }
        all.forEach(declared -> exercised.putIfAbsent(declared.key, false));
        return all.stream().collect(Collectors.groupingBy(declared -> declared.key.effect + declared.key.callback));
    }

    /** A name such as FxHasteInfo does not say where the effect's name ends, unless the effect has a standard callback. */
    private static void declareScripts(MatchContent content, Program program, List<Declared> into) {
        Map<String, String> fingerprints = new HashMap<>();
        content.files().files().forEach(file -> fingerprints.put(file.name(), file.fingerprint()));
        List<ScriptFunction> functions = program.functions().stream()
                .filter(function -> function.name().startsWith(PREFIX))
                .filter(function -> function.equals(function.owner().find(function.name())))
                .toList();
        Set<String> effects = new HashSet<>();
        for (ScriptFunction function : functions) {
            String name = function.name().substring(PREFIX.length());
            STANDARD.stream()
                    .filter(name::endsWith)
                    .forEach(callback -> effects.add(name.substring(0, name.length() - callback.length())));
        }
        for (ScriptFunction function : functions) {
            String name = function.name().substring(PREFIX.length());
            int end = effectNameLength(name, effects);
            SourcePosition position = content.sources().position(function.site());
            // The simulator's own library is not the user's to cover.
            String fingerprint = position == null ? null : fingerprints.get(position.file());
            if (end > 0 && fingerprint != null) {
                String callback = name.substring(end);
                Key key = new Key(name.substring(0, end), callback, String.valueOf(position), fingerprint);
                into.add(new Declared(key, STANDARD.contains(callback) ? function.site() : 0));
            }
        }
    }

    private static int effectNameLength(String name, Set<String> effects) {
        int end = name.length() - 1;
        while (end > 0 && !effects.contains(name.substring(0, end))) {
            end--;
        }
        return end;
    }
}
