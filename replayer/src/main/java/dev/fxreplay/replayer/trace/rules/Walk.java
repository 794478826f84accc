package dev.fxreplay.replayer.trace.rules;

import static dev.fxreplay.sim.EffectHandler.DENY;
import static dev.fxreplay.sim.EffectHandler.MERGE;
import static dev.fxreplay.sim.EffectHandler.MERGE_SUSPENDING;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.StartReason;
import dev.fxreplay.sim.StopReason;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes one state of a stack through steps, by the rules, and throws {@link Mismatch} where the steps depart from them.
 * It runs no content: each callback's answer and deeds are read from the steps.
 */
final class Walk {
    private static final int BYSTANDER = 1;
    private static final int RENAME_LENGTH = 30;

    /** Stands for an error in Effect or a first Start, which aborts the command. */
    private static final int ABORTED = Integer.MIN_VALUE;

    final StackState state;
    final Repertoire repertoire;
    final int object;
    final int frame;

    /** Whether this is the only state that the stack can be in. */
    final boolean isCertain;

    int progress;
    private final boolean byManual;

    /** The effect that the timer pass is at, while it runs. */
    private @Nullable Slot cursor;

    Walk(StackState state, Repertoire repertoire, Rules rules, int object, int frame, boolean isCertain) {
        this.state = state;
        this.repertoire = repertoire;
        this.object = object;
        this.frame = frame;
        this.isCertain = isCertain;
        byManual = rules == Rules.MANUAL;
    }

    /** The timer pass, with these callbacks. Effects that may be due must have an exact age. */
    void pass(List<Step> callbacks) {
        Matcher matcher = new Matcher(this, null, callbacks);
        for (Slot slot = state.bottom; slot != null && !state.gone; slot = slot.above) {
            cursor = slot;
            if (slot.priority == 0) {
                state.unlink(slot);
            } else if (slot.mayBeDue(frame)) {
                Step timer = matcher.expect(Rule.TIMERS, slot, Callback.TIMER, frame - slot.latestSince);
                if (timer == null || timer.answer() == DENY) {
                    stop(matcher, slot, Rule.TIMERS);
                }
            }
        }
        cursor = null;
        state.passed = true;
        matcher.finish();
    }

    /** Follows what happened inside a callback that was due. */
    void matched(Slot slot, Callback callback, Step step) {
        progress++;
        repertoire.learn(slot, callback);
        if (!step.inner.isEmpty()) {
            new Matcher(this, step, step.inner).finish();
        }
    }

    /** Follows a step that is not part of the timer pass. */
    void perform(Step step) {
        if (step.isCallback()) {
            new Matcher(this, null, List.of(step)).finish();
        } else if (step.role == Step.Role.COMMANDER_DELETED) {
            orphan(step.event.object());
        } else if (!state.gone && !(step.failed && step.inner.isEmpty())) {
            Matcher matcher = new Matcher(this, step, step.inner);
            boolean aborted = command(matcher, step);
            if (step.failed && !aborted) {
                throw new Mismatch("an error cut " + step.event.name() + " short");
            }
            matcher.finish();
        }
    }

    /** Returns whether an error in a callback has aborted the command. */
    private boolean command(Matcher matcher, Step step) {
        switch (Objects.requireNonNull(step.command)) {
            case ADD_EFFECT -> {
                return returns(matcher, Rule.ADDING, step, add(matcher, step));
            }
            case CHECK_EFFECT -> {
                boolean asks = step.intArg(1) != BYSTANDER && !step.textArg(0).isEmpty();
                return returns(matcher, Rule.ADDING, step, asks ? ask(matcher, step, state.bottom, 0) : 0);
            }
            case REMOVE_EFFECT -> returns(matcher, Rule.REMOVAL, step, remove(matcher, step) ? 1 : 0);
            case CHANGE_EFFECT -> change(matcher, step);
            case DO_ENERGY, DO_DAMAGE -> filter(matcher, step);
            case KILL -> kill(matcher, step);
            case REMOVE_OBJECT -> delete(matcher, step);
            default -> state.alive = null;
        }
        return false;
    }

    /** Checks a command's result, if the trace has one. Returns whether the command was aborted instead. */
    private boolean returns(Matcher matcher, Rule rule, Step step, int expected) {
        if (expected == ABORTED) {
            return true;
        }
        if (!state.gone && !step.failed && step.result != null && step.answer() != expected) {
            matcher.finish();
            Object shown = step.result instanceof Boolean ? (Object) (expected != 0) : expected;
            boolean numbers = step.command == BuiltIn.ADD_EFFECT && expected > 0 && step.answer() > 0;
            throw matcher.violation(
                    numbers ? Rule.NUMBERING : rule,
                    step,
                    "expected the result " + shown + ", but found " + Values.show(step.result));
        }
        return false;
    }

    private int add(Matcher matcher, Step step) {
        int priority = step.intArg(1);
        if (priority == 0 || step.textArg(0).isEmpty()) {
            return 0;
        } else if (step.commander < 0) {
            throw new Mismatch("an input names a command target that no event has named");
        }
        Slot slot = state.admit(step.textArg(0), priority);
        slot.interval = step.intArg(2);
        slot.commander = step.commander;
        slot.scope = Repertoire.scopeOf(step.commander, step.arg(4));
        resetAge(matcher, slot, step);
        checkNumber(matcher, step, slot);
        int answer = priority == BYSTANDER ? 0 : ask(matcher, step, slot.above, byManual ? slot.number : 0);
        int result = answer == 0 ? start(matcher, step, slot) : answer == DENY ? 0 : answer;
        if (result == ABORTED) {
            state.unlink(slot);
        }
        return result;
    }

    private void checkNumber(Matcher matcher, Step step, Slot slot) {
        for (Step inner : step.inner) {
            int number = Matcher.isFirstStart(inner)
                    ? inner.event.effect()
                    : byManual && Matcher.is(inner, Callback.EFFECT) ? inner.intArg(1) : slot.number;
            if (number != slot.number) {
                throw matcher.violation(
                        Rule.NUMBERING,
                        inner,
                        "expected the number " + slot.number + " for " + slot.name + ", but found " + number);
            }
        }
    }

    /** 0, a veto, what came of a merge, or {@link #ABORTED}. */
    private int ask(Matcher matcher, Step step, @Nullable Slot lowest, int number) {
        Slot taker = null;
        boolean suspending = false;
        for (Slot slot = lowest; slot != null; slot = slot.above) {
            Step asked = slot.priority != 0 && slot.priority >= step.intArg(1)
                    ? matcher.expect(Rule.ADDING, slot, Callback.EFFECT, step.textArg(0), number)
                    : null;
            int answer = asked == null ? 0 : asked.answer();
            if (answer == DENY || (asked != null && asked.failed)) {
                return answer == DENY ? DENY : ABORTED;
            } else if (answer == MERGE || answer == MERGE_SUSPENDING) {
                taker = slot;
                suspending = answer == MERGE_SUSPENDING;
            }
        }
        if (taker == null) {
            return 0;
        }
        Slot topmost = suspending ? suspendAbove(matcher, taker) : null;
        int answer = matcher.answer(Rule.ADDING, taker, Callback.ADD, step.textArg(0), step.intArg(2));
        resumeAbove(matcher, taker, topmost);
        if (answer != DENY) {
            return taker.number;
        }
        stop(matcher, taker, Rule.ADDING);
        return MERGE;
    }

    private int start(Matcher matcher, Step step, Slot slot) {
        int priority = step.intArg(1);
        // A suspension is proof too: it may delete the object, so that Start itself never comes.
        Step next = matcher.upcoming();
        boolean hasStart = repertoire.has(slot, Callback.START)
                || step.inner.stream().anyMatch(Matcher::isFirstStart)
                || (next != null && Matcher.is(next, Callback.STOP));
        Slot topmost = hasStart && priority != BYSTANDER ? suspendAbove(matcher, slot) : null;
        slot.priority = priority;
        Step started = matcher.expect(Rule.ADDING, slot, Callback.START, StartReason.ADDED.code());
        if (started != null && started.failed) {
            return ABORTED;
        }
        boolean refused = started != null && started.answer() == DENY;
        if (refused) {
            slot.priority = 0;
        }
        // Those above resume only if the effect still has a Start callback, under the name that it has now.
        boolean rebound = !slot.name.equals(step.textArg(0)) || !repertoire.isSteady(slot);
        if (!rebound || repertoire.has(slot, Callback.START) || matcher.upcoming() != null) {
            resumeAbove(matcher, slot, topmost);
        } else if (topmost != null && !(topmost.priority < 0 && repertoire.has(topmost, Callback.START))) {
            throw new Mismatch("an effect took other callbacks in its own Start");
        }
        return refused && byManual ? 0 : slot.number;
    }

    private boolean remove(Matcher matcher, Step step) {
        Slot slot = state.find(step.textArg(0), step.intArg(1));
        if (slot == null) {
            return false;
        } else if (step.boolArg(2)) {
            slot.priority = 0;
        } else {
            for (Step inner : step.inner) {
                if (Matcher.is(inner, Callback.STOP) && inner.intArg(0) == 0 && inner.event.effect() != slot.number) {
                    throw matcher.violation(
                            Rule.REMOVAL,
                            inner,
                            "the call means effect " + slot.number + ", but stopped effect " + inner.event.effect());
                }
            }
            stop(matcher, slot, Rule.REMOVAL);
        }
        return true;
    }

    private void stop(Matcher matcher, Slot slot, Rule rule) {
        Slot topmost = null;
        if (slot.priority > 0) {
            topmost = suspendAbove(matcher, slot);
        } else {
            matcher.expect(rule, slot, Callback.START, StartReason.RESUMED_FOR_REMOVAL.code());
        }
        offerStop(matcher, slot, StopReason.REMOVED, rule);
        resumeAbove(matcher, slot, topmost);
    }

    private static void offerStop(Matcher matcher, Slot slot, StopReason reason, Rule rule) {
        int priority = slot.priority;
        slot.priority = 0;
        if (matcher.answer(rule, slot, Callback.STOP, reason.code()) == DENY) {
            slot.priority = priority;
        }
    }

    private static @Nullable Slot suspendAbove(Matcher matcher, Slot base) {
        List<Slot> chosen = new ArrayList<>();
        Slot first = base.priority == BYSTANDER ? null : base.above;
        for (Slot slot = first; slot != null && slot.priority != BYSTANDER; slot = slot.above) {
            if (slot.priority > 0) {
                chosen.add(slot);
            }
        }
        for (int i = chosen.size() - 1; i >= 0; i--) {
            Slot slot = chosen.get(i);
            slot.priority = -slot.priority;
            if (slot.priority != BYSTANDER) {
                matcher.expect(Rule.SUSPENSION, slot, Callback.STOP, StopReason.SUSPENDED.code());
            }
        }
        return chosen.isEmpty() ? null : chosen.get(chosen.size() - 1);
    }

    private static void resumeAbove(Matcher matcher, Slot base, @Nullable Slot topmost) {
        Slot slot = topmost == null ? null : base.above;
        while (slot != null) {
            if (slot.priority < 0) {
                slot.priority = -slot.priority;
                if (slot.priority != BYSTANDER) {
                    matcher.expect(Rule.SUSPENSION, slot, Callback.START, StartReason.RESUMED.code());
                }
            }
            slot = slot == topmost ? null : slot.above;
        }
    }

    private void change(Matcher matcher, Step step) {
        Slot slot = state.find(step.textArg(0), step.intArg(1));
        String name = step.textArg(2);
        if (slot != null && !name.isEmpty()) {
            slot.name = name.substring(0, Math.min(name.length(), RENAME_LENGTH));
            if (step.arg(3) != null && step.intArg(3) >= 0) {
                slot.interval = step.intArg(3);
                resetAge(matcher, slot, step);
            }
        }
        returns(matcher, Rule.PAIRING, step, slot != null && !name.isEmpty() ? 1 : 0);
    }

    private void resetAge(Matcher matcher, Slot slot, Step step) {
        boolean reached = state.passed;
        for (Slot higher = slot; higher != null && cursor != null; higher = higher.above) {
            reached |= higher == cursor;
        }
        slot.countFrom(reached ? frame : frame - 1);
        if (step.since != null && step.since != slot.latestSince) {
            throw matcher.violation(
                    Rule.TIMERS,
                    step,
                    "expected the age to count from frame " + slot.latestSince + ", but found " + step.since);
        }
    }

    /** The living filter energy, and all others damage. Which an object is shows only in its chains. */
    private void filter(Matcher matcher, Step step) {
        boolean ofTheLiving = step.command == BuiltIn.DO_ENERGY;
        if (matcher.upcoming() == null && !Objects.equals(state.alive, ofTheLiving)) {
            return;
        }
        state.alive = ofTheLiving;
        int amount = step.intArg(0);
        for (Slot slot = state.bottom; slot != null; slot = amount == 0 ? null : slot.above) {
            Step link = slot.priority == 0 ? null : matcher.expect(Rule.DAMAGE, slot, Callback.DAMAGE, amount);
            amount = link == null ? amount : link.answer();
        }
        Step extra = matcher.upcoming();
        if (extra != null && amount == 0) {
            throw matcher.violation(Rule.DAMAGE, extra, "the chain went on though the amount was 0");
        }
        if (amount != ABORTED) {
            returns(matcher, Rule.DAMAGE, step, amount);
        }
    }

    private void kill(Matcher matcher, Step step) {
        if (step.result == null || step.answer() != 0) {
            state.alive = null;
            stopAll(matcher, StopReason.DIED);
            state.alive = null;
        }
    }

    /** The object's own callbacks may issue commands before and after its effects stop; only a Stop tells which. */
    private void delete(Matcher matcher, Step step) {
        if (step.inner.isEmpty() || step.inner.stream().anyMatch(Step::isCallback)) {
            matcher.performCommands();
            stopAll(matcher, StopReason.DELETED);
        }
        state.gone = true;
        state.bottom = null;
    }

    private void stopAll(Matcher matcher, StopReason reason) {
        List<Slot> slots = state.slots();
        for (int i = slots.size() - 1; i >= 0; i--) {
            if (slots.get(i).priority != 0) {
                offerStop(matcher, slots.get(i), reason, Rule.DEATH);
            }
        }
    }

    private void orphan(int commander) {
        for (Slot slot = state.bottom; slot != null; slot = slot.above) {
            if (slot.commander == commander) {
                slot.priority = 0;
                slot.commander = 0;
            }
        }
    }
}
