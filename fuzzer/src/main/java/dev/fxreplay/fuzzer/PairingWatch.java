package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps watch over {@link Invariant#PAIRING}. */
final class PairingWatch {
    /** An effect whose priority went to 0 or below, and who did that. */
    private record Change(LiveEffect effect, Culprit by) {}

    private static final long REMOVE_EFFECT = Values.bits(BuiltIn.REMOVE_EFFECT.command());

    private final Run run;
    private final List<Change> ended = new ArrayList<>();
    private final List<LiveEffect> suspended = new ArrayList<>();

    /** The effect that started last, which is the one that suspended the others. */
    private @Nullable LiveEffect newest;

    PairingWatch(Run run) {
        this.run = run;
    }

    void reset() {
        ended.clear();
        suspended.clear();
        newest = null;
    }

    /** A Start or Stop callback begins. */
    void called(Scope scope, LiveEffect effect) {
        if (scope.isFirstStart()) {
            effect.owesStop = true;
        } else if (!scope.isTemporary()) {
            effect.owesStop = false;
        }
    }

    void changed(Scope scope, LiveEffect effect, int before, int site) {
        if (before < 0) {
            suspended.remove(effect);
        } else if (before == 0 && effect.priority != 0) {
            newest = effect;
            // One that refused to stop is back.
            effect.owesStop = effect.rank != 0 && effect.effect.handles(Callback.START);
        }
        if (effect.priority < 0) {
            suspended.add(effect);
        } else if (effect.priority == 0 && effect.owesStop && effect.spell != null) {
            boolean silent = scope.name.key() == REMOVE_EFFECT;
            Culprit by = silent
                    ? scope.culprit(site, Mend.SILENT_REMOVAL)
                    : new Culprit(effect.spell, effect.name(), effect.site, Mend.LOST_COMMAND_TARGET);
            ended.add(new Change(effect, by));
        }
    }

    void dropped(LiveEffect effect) {
        suspended.remove(effect);
    }

    void checkpoint() {
        for (int i = 0; i < ended.size(); i++) {
            LiveEffect effect = ended.get(i).effect();
            boolean hostLives = !effect.effect.host().isDeleted();
            if (effect.owesStop && effect.priority == 0 && hostLives && effect.effect.handles(Callback.STOP)) {
                String name = effect.name();
                report(
                        "lost Stop",
                        name,
                        "stopped",
                        "gone without a call of its Stop",
                        ended.get(i).by());
            }
        }
        ended.clear();
        if (!suspended.isEmpty() && newest != null) {
            Culprit by = new Culprit(newest.spell, newest.name(), newest.site, Mend.LEFT_SUSPENDED);
            report("suspension", suspended.get(0).name(), "active", "still suspended after the call", by);
            run.spoiled = true;
            suspended.clear();
        }
    }

    private void report(String subject, String effect, String expected, String actual, Culprit by) {
        run.report(Violation.event(Invariant.PAIRING, run.now, subject, "the effect " + effect, expected, actual, by));
    }
}
