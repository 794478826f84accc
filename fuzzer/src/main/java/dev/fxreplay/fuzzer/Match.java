package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A match that the fuzzer made up: who is there, and what is done when. */
public final class Match {
    /** All that happens in frame 0. Matches of one stage fork from one snapshot. */
    record Stage(Id actor, boolean withRival, long seed) {}

    final Stage stage;

    /** In the order of their frames, from 1 on. */
    final List<Step> steps;

    /** The match ends here, or earlier once nothing of any spell is left to happen. */
    final int lastFrame;

    Match(Stage stage, List<Step> steps, int lastFrame) {
        List<Step> sorted = new ArrayList<>(steps);
        sorted.sort(Comparator.comparingInt(Step::frame));
        this.stage = stage;
        this.steps = sorted;
        this.lastFrame = Math.max(lastFrame, lastStepFrame());
    }

    Match with(List<Step> otherSteps) {
        return new Match(stage, otherSteps, lastFrame);
    }

    Match withSeed(long seed) {
        return new Match(new Stage(stage.actor(), stage.withRival(), seed), steps, lastFrame);
    }

    /** The same match, cut off or drawn out. */
    Match until(int frame) {
        return new Match(
                stage, steps.stream().filter(step -> step.frame() <= frame).toList(), frame);
    }

    Match without(Step.Kind kind) {
        return with(steps.stream().filter(step -> step.kind() != kind).toList());
    }

    boolean has(Step.Kind kind) {
        for (Step step : steps) {
            if (step.kind() == kind) {
                return true;
            }
        }
        return false;
    }

    int lastStepFrame() {
        return steps.isEmpty() ? 0 : steps.get(steps.size() - 1).frame();
    }

    /** The number of its steps and its last frame. A failed check prints the inputs. */
    @Override
    public String toString() {
        return "a match of " + steps.size() + " steps and " + lastFrame + " frames";
    }
}
