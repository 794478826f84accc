package dev.fxreplay.script.check;

import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.sim.event.SourcePosition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What {@link Checker} found.
 *
 * @param diagnostics errors, then warnings, each in the order of files and lines
 * @param effects every effect that has a callback in a script, by name
 */
public record CheckReport(List<Diagnostic> diagnostics, List<EffectSummary> effects) {

    /**
     * An effect, as far as one file defines it.
     *
     * @param callbacks the endings of its functions, such as {@code Start}
     */
    public record EffectSummary(
            String name, String file, int line, List<String> callbacks, List<Unsupported> unsupported) {}

    /**
     * An engine function that an effect can reach, and that would stop the match.
     *
     * @param position where it is called
     * @param via the functions that lead there, starting with the callback
     * @param dependsOnTarget whether every way there passes a call on an object that is not known before the match
     */
    public record Unsupported(String function, SourcePosition position, List<String> via, boolean dependsOnTarget) {}

    /** An unsupported function, and how many effects can reach it. */
    public record Need(String function, int effects) {}

    public int errorCount() {
        return (int) diagnostics.stream().filter(Diagnostic::isError).count();
    }

    public int warningCount() {
        return diagnostics.size() - errorCount();
    }

    /** How many effects reach no unsupported function. */
    public int supportedEffectCount() {
        return (int) effects.stream()
                .filter(effect -> effect.unsupported().isEmpty())
                .count();
    }

    /** The unsupported functions that effects can reach, the most needed first. */
    public List<Need> needs() {
        Map<String, Integer> counts = new TreeMap<>();
        for (EffectSummary effect : effects) {
            effect.unsupported().forEach(unsupported -> counts.merge(unsupported.function(), 1, Integer::sum));
        }
        List<Need> needs = new ArrayList<>();
        counts.forEach((function, count) -> needs.add(new Need(function, count)));
        needs.sort(Comparator.comparingInt(Need::effects).reversed());
        return needs;
    }

    /** The effects and a summary, for people. The diagnostics print themselves. */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (EffectSummary effect : effects) {
            text.append(effect.name() + ": " + String.join(", ", effect.callbacks()));
            text.append("  (" + effect.file() + ":" + effect.line() + ")\n");
            for (Unsupported unsupported : effect.unsupported()) {
                text.append(unsupported.dependsOnTarget() ? "    may reach unsupported " : "    reaches unsupported ");
                text.append(unsupported.function() + " through " + String.join(" > ", unsupported.via()));
                text.append("  (" + unsupported.position() + ")\n");
            }
        }
        text.append(effects.isEmpty() ? "" : "\n");
        List<String> needs = needs().stream()
                .map(need -> need.function() + " (" + need.effects() + ")")
                .toList();
        if (!needs.isEmpty()) {
            text.append(
                    "Unsupported functions, by the effects that can reach them: " + String.join(", ", needs) + "\n");
        }
        text.append(count(errorCount(), "error") + ", " + count(warningCount(), "warning") + ", ");
        text.append(count(effects.size(), "effect"));
        text.append(effects.isEmpty() ? "" : ", " + supportedEffectCount() + " fully supported");
        return text.append('\n').toString();
    }

    private static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
