package dev.fxreplay.replayer.trace.rules;

import dev.fxreplay.sim.Rules;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows one stack through the frames. A timer pass that makes no callback leaves no event, so when another object
 * works on this stack in mid-frame, the pass may have been here or not. Both are followed, and a rule is broken only
 * when no reading is left.
 */
final class StackFollower {
    private static final int MAX_STATES = 512;

    final int object;
    private final Repertoire repertoire;
    private final Rules rules;
    private final List<Step> steps = new ArrayList<>();
    private final Deque<Step> open = new ArrayDeque<>();
    private List<StackState> states;
    private int frame;

    /** What ended the reading that got furthest. */
    private @Nullable Mismatch furthest;

    StackFollower(int object, StackState start, Repertoire repertoire, Rules rules) {
        this.object = object;
        this.repertoire = repertoire;
        this.rules = rules;
        states = List.of(start);
    }

    void add(Step step) {
        (open.isEmpty() ? steps : open.element().inner).add(step);
    }

    void open(Step step) {
        add(step);
        open.push(step);
    }

    void close() {
        open.pop();
    }

    boolean isEmpty() {
        return states.size() == 1 && states.get(0).bottom == null;
    }

    /** The first frame after that one that needs judging even if it brings no steps. */
    long nextWorkAfter(int ended) {
        long next = Long.MAX_VALUE;
        for (StackState state : states) {
            for (Slot slot = state.bottom; slot != null; slot = slot.above) {
                next = Math.min(next, slot.nextWorkAfter(ended));
            }
        }
        return next;
    }

    /** Judges the steps of a frame that has ended. Throws {@link Mismatch} if the stack cannot be followed further. */
    void endFrame(int ended) {
        frame = ended;
        boolean work = false;
        for (StackState state : states) {
            state.passed = frame == 0;
            work |= state.hasWork(frame);
        }
        if (steps.isEmpty() && !work) {
            return;
        }
        int passStart = 0;
        while (passStart < steps.size() && !isInPass(steps.get(passStart))) {
            passStart++;
        }
        if (passStart < steps.size() && frame > 0) {
            followVisiblePass(passStart);
        } else {
            followHiddenPass();
        }
        steps.clear();
    }

    private static boolean isInPass(Step step) {
        return step.isCallback() && step.event.depth() == 0;
    }

    private void followVisiblePass(int start) {
        int end = start;
        while (end < steps.size() && isInPass(steps.get(end))) {
            end++;
        }
        steps.subList(0, start).forEach(this::perform);
        pass(steps.subList(start, end));
        steps.subList(end, steps.size()).forEach(this::perform);
    }

    private void followHiddenPass() {
        for (Step step : steps) {
            if (!step.early && frame > 0) {
                List<StackState> waiting = states.stream()
                        .filter(state -> !state.passed)
                        .map(StackState::copy)
                        .toList();
                List<StackState> either = new ArrayList<>(states);
                either.addAll(survivors(withExactAges(waiting), false, walk -> walk.pass(List.of())));
                settle(either);
            }
            perform(step);
        }
        pass(List.of());
    }

    private void perform(Step step) {
        furthest = null;
        settle(survivors(states, states.size() == 1, walk -> walk.perform(step)));
    }

    private void pass(List<Step> callbacks) {
        furthest = null;
        List<StackState> exact = withExactAges(states);
        settle(survivors(exact, exact.size() == 1, walk -> {
            if (!walk.state.passed) {
                walk.pass(callbacks);
            }
        }));
    }

    private List<StackState> survivors(List<StackState> candidates, boolean certain, Consumer<Walk> action) {
        List<StackState> survivors = new ArrayList<>(candidates.size());
        for (StackState state : candidates) {
            try {
                action.accept(new Walk(state, repertoire, rules, object, frame, certain));
                survivors.add(state);
            } catch (Mismatch mismatch) {
                if (mismatch.violation == null) {
                    throw mismatch;
                }
                furthest = furthest == null || mismatch.progress > furthest.progress ? mismatch : furthest;
            }
        }
        return survivors;
    }

    private void settle(List<StackState> candidates) {
        if (candidates.isEmpty() && furthest != null) {
            throw furthest;
        }
        List<StackState> distinct = new ArrayList<>(candidates.size());
        for (StackState candidate : candidates) {
            if (distinct.isEmpty() || distinct.stream().noneMatch(state -> state.absorb(candidate))) {
                distinct.add(candidate);
            }
        }
        states = bounded(distinct);
    }

    /** Splits each state that awaits its pass wherever an effect's turn depends on its exact age. */
    private List<StackState> withExactAges(List<StackState> vague) {
        List<StackState> exact = new ArrayList<>(vague);
        for (int i = 0; i < exact.size(); i++) {
            StackState state = exact.get(i);
            int place = 0;
            for (Slot slot = state.bottom; slot != null && !state.passed; slot = slot.above, place++) {
                if (slot.earliestSince != slot.latestSince && slot.mayBeDue(frame)) {
                    StackState older = state.copy();
                    older.slots().get(place).countFrom(slot.earliestSince);
                    slot.countFrom(slot.latestSince);
                    bounded(exact).add(older);
                }
            }
        }
        return exact;
    }

    private static List<StackState> bounded(List<StackState> candidates) {
        if (candidates.size() > MAX_STATES) {
            throw new Mismatch("its events can be read in more than " + MAX_STATES + " ways");
        }
        return candidates;
    }
}
