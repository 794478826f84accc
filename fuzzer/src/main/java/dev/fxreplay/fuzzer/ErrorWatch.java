package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.MatchException;
import dev.fxreplay.sim.value.ScriptError;
import org.jspecify.annotations.Nullable;

/** Keeps watch over {@link Invariant#NO_ERROR} and {@link Invariant#TERMINATION}. */
final class ErrorWatch {
    private final Run run;

    /** Whose code was running when the error that is now unwinding arose. */
    private @Nullable Culprit raiser;

    /** The same, but for endless recursion: the same effect wherever in the cycle the limit strikes. */
    private @Nullable Culprit recurring;

    private @Nullable LiveEffect latest;
    private int latestSite;

    ErrorWatch(Run run) {
        this.run = run;
    }

    void reset() {
        raiser = null;
        recurring = null;
        latest = null;
    }

    /** A spell's effect gets a callback. */
    void entered(Scope scope) {
        latest = scope.effect;
        latestSite = scope.site;
    }

    /** The innermost of the open events is aborted. */
    void failing(Scope[] scopes, int depth) {
        if (raiser != null) {
            return;
        }
        raiser = scopes[depth].culprit(0, Mend.ERROR);
        Scope first = null;
        for (int i = depth; i > depth / 2; i--) {
            LiveEffect effect = scopes[i].effect;
            if (effect != null
                    && effect.spell != null
                    && scopes[i].isCallback
                    && (first == null || first.effect == null || effect.name().compareTo(first.effect.name()) < 0)) {
                first = scopes[i];
            }
        }
        if (first != null) {
            recurring = first.culprit(first.site, Mend.ENDLESS);
        }
    }

    void raised(ScriptError error) {
        if (error.isOverBudget()) {
            exhausted(error);
        } else {
            failed(error);
        }
    }

    void aborted(MatchAborted abort) {
        run.stopped = true;
        switch (abort.reason()) {
            case OVER_BUDGET -> exhausted(abort);
            case JAVA_EXCEPTION -> failed(abort);
            case UNSUPPORTED -> {
                run.unsupported = culprit(abort, Mend.ERROR);
                run.unsupportedMessage = abort.getMessage();
                run.spoiled = true;
            }
        }
    }

    private void failed(MatchException error) {
        Culprit by = culprit(error, Mend.ERROR);
        SourcePosition position = run.book.content().sourceMap().position(error.site());
        String subject = position == null ? by.spell() + " " + by.effect() : position.toString();
        report(Invariant.NO_ERROR, subject, "no error", error, by);
    }

    private void exhausted(MatchException error) {
        Culprit by = recurring != null ? recurring : culprit(error, Mend.ENDLESS);
        if (by.spell() == null && latest != null) {
            // The loop is the simulator's own, as when a fire refuses to be put out.
            by = new Culprit(latest.spell, latest.name(), latestSite, Mend.ENDLESS);
        }
        run.stopped = true;
        report(Invariant.TERMINATION, "budget", "an end", error, by);
    }

    private Culprit culprit(MatchException error, Mend mend) {
        return new Culprit(
                raiser == null ? null : raiser.spell(), raiser == null ? null : raiser.effect(), error.site(), mend);
    }

    private void report(Invariant invariant, String subject, String expected, MatchException error, Culprit by) {
        String what = by.effect() != null ? "a callback of " + by.effect() : "a script";
        int frame = error instanceof MatchAborted ? run.frame() - 1 : run.frame();
        run.report(Violation.event(invariant, frame, subject, what, expected, error.getMessage(), by));
        run.spoiled = true;
        raiser = null;
        recurring = null;
    }
}
