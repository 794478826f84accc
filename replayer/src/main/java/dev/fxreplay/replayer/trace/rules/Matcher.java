package dev.fxreplay.replayer.trace.rules;

import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.value.Values;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Matches the callbacks that the rules ask for against those of one command or timer pass. */
final class Matcher {
    private final Walk walk;
    private final @Nullable Step command;
    private final List<Step> steps;
    private int next;
    private @Nullable Set<String> callbacksHere;

    Matcher(Walk walk, @Nullable Step command, List<Step> steps) {
        this.walk = walk;
        this.command = command;
        this.steps = steps;
    }

    /**
     * Takes the callback, with all that happened in it, if it comes next. Null if it does not and the effect may lack
     * it. The arguments are its leading ones.
     */
    @Nullable
    Step expect(Rule rule, Slot slot, Callback callback, Object... args) {
        if (walk.state.gone) {
            return null;
        }
        Step found = upcoming();
        if (found != null && fits(found, slot, callback, args)) {
            next++;
            walk.matched(slot, callback, found);
            return found;
        }
        Repertoire repertoire = walk.repertoire;
        if (repertoire.has(slot, callback) || (repertoire.isSteady(slot) && comesHere(slot, callback))) {
            if (found != null && hasEnded(found) && found.event.effect() != slot.number) {
                throw stray(found);
            }
            throw violation(rule, found, lack(slot, callback, args, found));
        } else if (walk.isCertain && !repertoire.isExcused(slot, callback)) {
            repertoire.excuse(slot, callback, describe(rule, found, lack(slot, callback, args, found)));
        }
        return null;
    }

    /** As {@link #expect}, giving the callback's answer, or 0 without one. */
    int answer(Rule rule, Slot slot, Callback callback, Object... args) {
        Step step = expect(rule, slot, callback, args);
        return step == null ? 0 : step.answer();
    }

    /** The next step, if it is a callback. */
    @Nullable
    Step upcoming() {
        return next < steps.size() && steps.get(next).isCallback() ? steps.get(next) : null;
    }

    /** Follows the commands up to the next callback. */
    void performCommands() {
        while (next < steps.size() && !steps.get(next).isCallback()) {
            walk.perform(steps.get(next++));
        }
    }

    /** Follows what is left, which must hold no callback. */
    void finish() {
        performCommands();
        Step extra = upcoming();
        if (extra != null) {
            throw stray(extra);
        }
    }

    Mismatch violation(Rule rule, @Nullable Step at, String problem) {
        return new Mismatch(describe(rule, at, problem), walk.progress);
    }

    private Violation describe(Rule rule, @Nullable Step at, String problem) {
        long line = at != null ? at.line : command != null ? command.line : 0;
        List<String> stack = walk.state.slots().stream().map(Slot::toString).toList();
        return new Violation(
                rule, walk.frame, walk.object, line, problem, command == null ? null : command.event, stack);
    }

    private Mismatch stray(Step step) {
        String why = walk.state.gone
                ? "its object is deleted"
                : hasEnded(step) ? "that effect has ended" : "nothing calls for it";
        return violation(Rule.PAIRING, step, "found " + title(step.event) + ", but " + why);
    }

    private boolean hasEnded(Step callback) {
        Slot slot = walk.state.byNumber(callback.event.effect());
        return (slot == null || slot.priority == 0) && !isFirstStart(callback);
    }

    static boolean isFirstStart(Step step) {
        return is(step, Callback.START) && step.intArg(0) == 0;
    }

    static boolean is(Step step, Callback callback) {
        return step.isCallback() && step.event.name().equals(callback.symbol().name());
    }

    private static boolean fits(Step step, Slot slot, Callback callback, Object[] args) {
        boolean fits =
                is(step, callback) && step.event.effect() == slot.number && slot.name.equals(step.event.effectName());
        for (int i = 0; fits && i < args.length; i++) {
            fits = args[i].equals(args[i] instanceof Integer ? step.intArg(i) : step.arg(i));
        }
        return fits;
    }

    private boolean comesHere(Slot slot, Callback callback) {
        if (callbacksHere == null) {
            callbacksHere = new HashSet<>();
            for (Step step : steps) {
                callbacksHere.add(step.event.effect() + " " + step.event.effectName() + "." + step.event.name());
            }
        }
        return callbacksHere.contains(slot.number + " " + slot.name + "." + callback.symbol());
    }

    private String lack(Slot slot, Callback callback, Object[] args, @Nullable Step found) {
        String ending = command == null ? "the timer pass" : command.event.name();
        return "expected " + title(slot.name, callback.symbol().name(), List.of(args), slot.number) + ", but "
                + (found == null ? ending + " ended without it" : "found " + title(found.event));
    }

    private static String title(Event event) {
        return title(String.valueOf(event.effectName()), event.name(), event.args(), event.effect());
    }

    private static String title(String effect, String callback, List<? extends @Nullable Object> args, int number) {
        StringJoiner title = new StringJoiner(", ", effect + "." + callback + "(", ") of effect " + number);
        args.forEach(arg -> title.add(Values.show(arg)));
        return title.toString();
    }
}
