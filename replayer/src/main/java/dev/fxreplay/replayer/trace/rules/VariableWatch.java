package dev.fxreplay.replayer.trace.rules;

import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.EffectHandler;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Notices when the writes of a refused Stop are lost. Reads are not events, so the loss shows in one of two ways: the
 * removal itself writes the old value back, or a later write repeats a change that had already been made.
 */
final class VariableWatch {
    private record EffectKey(int object, int effect) {}

    /** The latest write to each variable inside a Stop that is running or was refused. */
    private final Map<EffectKey, Map<String, Event>> writtenInStop = new HashMap<>();

    static boolean isVariable(Event write) {
        return write.effect() != 0 && !write.name().startsWith("effect.");
    }

    /** A callback that the engine made has begun or ended. */
    void callback(Step step, boolean ended) {
        boolean refused = step.answer() == EffectHandler.DENY;
        if (ended ? isFinalStop(step) && !refused : Matcher.isFirstStart(step)) {
            forget(step.event.object(), step.event.effect());
        }
    }

    void forget(int object, int effect) {
        writtenInStop.remove(new EffectKey(object, effect));
    }

    /** Judges a write to a variable, made directly inside that step. */
    @Nullable
    Violation write(Event write, long line, @Nullable Step parent) {
        EffectKey key = new EffectKey(write.object(), write.effect());
        Map<String, Event> known = writtenInStop.get(key);
        Event before = known == null ? null : known.remove(write.name());
        boolean whole = write.args().isEmpty();
        if (whole && parent != null && isFinalStop(parent) && isOn(parent, write)) {
            writtenInStop.computeIfAbsent(key, unused -> new HashMap<>()).put(write.name(), write);
        }
        if (before == null || !whole) {
            return null;
        }
        String change = write.name() + " of effect " + write.effect() + " to " + Values.show(write.value());
        String stop = "the refused Stop of frame " + before.frame();
        String problem;
        if (parent != null && !parent.isCallback()) {
            problem = "the engine set " + change + ", undoing " + stop;
        } else if (Objects.equals(before.value(), write.value())) {
            problem = "found a change of " + change + ", which " + stop + " had made already: that write was lost";
        } else {
            return null;
        }
        Event within = parent == null ? null : parent.event;
        return new Violation(Rule.VARIABLES, write.frame(), write.object(), line, problem, within, List.of());
    }

    private static boolean isOn(Step step, Event write) {
        return step.event.object() == write.object() && step.event.effect() == write.effect();
    }

    private static boolean isFinalStop(Step step) {
        return Matcher.is(step, Callback.STOP) && step.intArg(0) != StopReason.SUSPENDED.code();
    }
}
