package dev.fxreplay.fuzzer;

import dev.fxreplay.replayer.minimize.ListShrinker;
import dev.fxreplay.sim.DamageCause;
import java.util.ArrayList;
import java.util.List;

/** Makes a failing match as short and plain as it can be while it still fails in the same way. */
final class Shrinker {
    private static final int ROUNDS = 3;
    private static final List<Integer> ROUND_GAPS = List.of(0, 1, 10, 100);
    private static final List<Integer> ROUND_AMOUNTS = List.of(10, 50, 100);

    private final Referee referee;
    private final long plainSeed;
    private Match match;
    private Violation violation;

    Shrinker(Referee referee, long plainSeed, Match match, Violation violation) {
        this.referee = referee;
        this.plainSeed = plainSeed;
        this.match = match;
        this.violation = violation;
    }

    Match match() {
        return match;
    }

    Violation violation() {
        return violation;
    }

    void shrink() {
        accept(match.until(violation.frame()));
        // With time to spare, spells can run out by themselves instead of being dispelled.
        accept(match.until(match.lastFrame + Director.timeToEnd(match.steps)));
        List<Step> before = List.of();
        for (int round = 0; round < ROUNDS && !before.equals(match.steps); round++) {
            before = match.steps;
            ListShrinker.shrink(match.steps, steps -> accept(match.with(steps)));
            dropRival();
            closeGaps();
            simplifySteps();
            if (match.stage.seed() != plainSeed) {
                accept(match.withSeed(plainSeed));
            }
        }
        if (!accept(match.until(match.lastStepFrame()))) {
            accept(match.until(violation.frame()));
        }
    }

    private boolean accept(Match candidate) {
        Referee.Verdict verdict = referee.judge(candidate);
        Violation found = verdict.like(violation);
        if (found != null) {
            match = verdict.played();
            violation = found;
        }
        return found != null;
    }

    private void dropRival() {
        if (match.stage.withRival()) {
            List<Step> steps = match.steps.stream()
                    .map(step -> step.host() == Slot.WORLD ? step : step.between(Slot.HERO, Slot.HERO))
                    .toList();
            accept(new Match(new Match.Stage(match.stage.actor(), false, match.stage.seed()), steps, match.lastFrame));
        }
    }

    private void closeGaps() {
        for (int i = 0; i < match.steps.size(); i++) {
            int index = i;
            if (ROUND_GAPS.stream().noneMatch(gap -> gapBefore(index) <= gap || setGap(index, gap))) {
                boolean closer = true;
                while (closer && gapBefore(index) > 1) {
                    closer = setGap(index, gapBefore(index) / 2);
                }
            }
        }
    }

    private int gapBefore(int index) {
        List<Step> steps = match.steps;
        return index >= steps.size()
                ? 0
                : steps.get(index).frame()
                        - (index == 0 ? 1 : steps.get(index - 1).frame());
    }

    private boolean setGap(int index, int gap) {
        int earlier = gapBefore(index) - gap;
        List<Step> steps = new ArrayList<>(match.steps);
        steps.subList(index, steps.size()).replaceAll(step -> step.at(step.frame() - earlier));
        return accept(match.with(steps));
    }

    private void simplifySteps() {
        for (int i = 0; i < match.steps.size(); i++) {
            for (Step simpler : simpler(match.steps.get(i))) {
                List<Step> steps = new ArrayList<>(match.steps);
                if (steps.set(i, simpler).equals(simpler) || accept(match.with(steps))) {
                    break;
                }
            }
        }
    }

    private List<Step> simpler(Step step) {
        if (step.kind() == Step.Kind.NEUTRAL_PROBE) {
            return List.of(step.withAmount(Step.LOWEST_PROBE));
        } else if (step.kind() == Step.Kind.REVIVE && violation.invariant() != Invariant.RANGE) {
            // The energy of a corpse is no spell's concern, so for that invariant a revival has to set it.
            return List.of(step.withAmount(0));
        } else if (step.kind() != Step.Kind.HARM && step.kind() != Step.Kind.BLAST) {
            return List.of();
        }
        List<Step> steps = new ArrayList<>();
        for (int amount : ROUND_AMOUNTS) {
            int points = step.amount() < 0 ? -amount : amount;
            steps.add(Step.harm(step.frame(), step.host(), points, DamageCause.ENERGY_SCRIPT));
            steps.add(step.withAmount(points));
        }
        return steps;
    }
}
