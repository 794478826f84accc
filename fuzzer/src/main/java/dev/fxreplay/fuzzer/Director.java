package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.DamageCause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Makes up one match from a stream of choices. The lowest choice is always the plainest, which lets them shrink. */
final class Director {
    /** The fuzzer waits no longer than this for spells to end by themselves. */
    static final int PATIENCE = 20_000;

    /** How many choices one move, or the ending, takes at most. */
    static final int CHOICES = 12;

    /** How long it waits in most matches. */
    static final int USUAL_PATIENCE = 2_500;

    /** Time for what is scheduled to happen shortly. */
    private static final int AFTERMATH = 40;

    private static final int[] WOUNDS = {-10, -1, -5, -30, -60, -100, -1000, 0};
    private static final int[] BLASTS = {10, 40, 70, 400};
    private static final List<DamageCause> CAUSES = Arrays.stream(DamageCause.values())
            .filter(cause -> cause != DamageCause.OTHER && cause != DamageCause.ENERGY_BASE_REFRESH)
            .sorted(Comparator.comparing(cause -> !cause.isEnergy()))
            .toList();

    /** What can happen between casts. */
    enum Mishap {
        WOUND,
        HEAL,
        DISPEL,
        PROBE,
        VETO,
        FIRE,
        BLAST,
        DEATH,
        REVIVAL,
        END,
        DELETION
    }

    private final List<Cast> hand;
    private final List<Mishap> mishaps;
    private final List<Step> steps = new ArrayList<>();
    private IntUnaryOperator choice = bound -> 0;
    private int frame = 1;

    /** A match of those casts and mishaps alone. */
    Director(List<Cast> hand, List<Mishap> mishaps) {
        this.hand = hand;
        this.mishaps = mishaps;
    }

    /** The frames that the casts among these steps need to run out, one after the other. */
    static int timeToEnd(List<Step> steps) {
        long frames = AFTERMATH;
        for (Step step : steps) {
            frames += step.isCast() ? Math.max(step.requireCast().duration, step.requireCast().delay) : 0;
        }
        return (int) Math.min(frames, PATIENCE);
    }

    /** The frames that the casts among these steps need to clear up once they are dispelled. */
    static int aftermath(List<Step> steps) {
        long frames = AFTERMATH;
        for (Step step : steps) {
            frames += step.isCast() ? step.requireCast().aftermath : 0;
        }
        return (int) Math.min(frames, PATIENCE);
    }

    /** Takes the choices from here on: given a bound, it gives a number below it. */
    Director choosing(IntUnaryOperator source) {
        choice = source;
        return this;
    }

    /** Takes over a step of another match. */
    void copy(Step step) {
        steps.add(step.isCast() ? step.as(Step.Kind.CAST) : step);
        frame = Math.max(frame, step.frame());
    }

    /** Waits, and then casts or lets something happen. */
    void move() {
        frame += gap();
        moveAt(frame);
    }

    void moveAt(int at) {
        frame = Math.max(frame, at);
        if (steps.isEmpty() || mishaps.isEmpty() || pick(5) < 2) {
            cast(Step.Kind.CAST, at, pick(hand), victim());
        } else {
            befall(pick(mishaps), at, victim());
        }
    }

    private int gap() {
        int kind = pick(10);
        if (kind < 3) {
            return 0;
        } else if (kind < 8) {
            return 1 + pick(kind < 6 ? 10 : 100);
        }
        // Around a spell's start or end, or anywhere in its course.
        Cast cast = pick(hand);
        int span = Math.min(Math.max(cast.duration, cast.delay), USUAL_PATIENCE / 2);
        return kind == 8 ? pick(span + 1) : Math.max(0, (pick(2) == 0 ? cast.delay : span) - 2 + pick(4));
    }

    private Slot victim() {
        return pick(5) < 4 ? Slot.HERO : Slot.RIVAL;
    }

    private Slot anyHost() {
        return pick(4) == 3 ? Slot.WORLD : victim();
    }

    private void cast(Step.Kind kind, int at, Cast cast, Slot victim) {
        boolean atSelf = cast.move.isAimed() && pick(4) == 3;
        steps.addAll(atSelf ? cast.steps(kind, at, victim, victim) : cast.stepsOn(kind, at, victim));
    }

    private void befall(Mishap mishap, int at, Slot victim) {
        switch (mishap) {
            case WOUND -> {
                DamageCause cause = pick(CAUSES);
                int points = WOUNDS[pick(WOUNDS.length)];
                steps.add(Step.harm(at, victim, cause.isEnergy() ? points : -points, cause));
            }
            case HEAL -> {
                DamageCause cause = pick(2) == 0 ? DamageCause.ENERGY_SCRIPT : DamageCause.ENERGY_BASE_REFRESH;
                steps.add(Step.harm(at, victim, -WOUNDS[pick(WOUNDS.length)], cause));
            }
            case DISPEL -> add(Step.Kind.DISPEL, at, anyHost(), pick(8));
            case PROBE -> add(Step.Kind.NEUTRAL_PROBE, at, anyHost(), pick(2) == 0 ? Step.LOWEST_PROBE : -pick(8));
            case VETO -> veto(at, victim);
            case FIRE -> add(pick(3) < 2 ? Step.Kind.IGNITE : Step.Kind.EXTINGUISH, at, victim, 0);
            case BLAST -> add(Step.Kind.BLAST, at, victim, BLASTS[pick(BLASTS.length)]);
            case DEATH -> add(Step.Kind.KILL, at, victim, 0);
            case REVIVAL -> Slot.ACTORS.forEach(actor -> add(Step.Kind.REVIVE, at, actor, Step.NEW_LIFE));
            case END -> {
                Cast cast = pick(hand);
                steps.add(Step.cast(Step.Kind.END, at, cast, cast.casterFor(victim), victim));
            }
            case DELETION -> add(Step.Kind.DELETE, at, pick(2) == 0 ? victim : victim.opposite(), 0);
        }
    }

    private void veto(int at, Slot victim) {
        Cast cast = pick(hand);
        Slot.ALL.forEach(slot -> add(Step.Kind.VETO_PROBE, at, slot, Step.HIGHEST_PROBE));
        if (pick(5) < 4) {
            cast(Step.Kind.CAST, at, cast, victim);
        } else {
            add(Step.Kind.IGNITE, at, victim, 0);
        }
        Slot.ALL.forEach(slot -> add(Step.Kind.LIFT_VETO, at + cast.delay, slot, 0));
    }

    private void add(Step.Kind kind, int at, Slot host, int amount) {
        steps.add(Step.of(kind, at, host, amount));
    }

    /** Ends the match with two casts whose order should not matter, or by letting all spells end. */
    Match finish(Match.Stage stage) {
        int end = steps.stream().mapToInt(Step::landing).max().orElse(frame);
        int ending = pick(10);
        if (ending >= 8 && hand.size() > 1) {
            Cast moved = pick(hand);
            Cast other = pick(hand);
            cast(Step.Kind.MOVABLE_CAST, end, moved, Slot.HERO);
            cast(Step.Kind.CAST, Math.max(end, other.frameToLandAfter(end + moved.delay)), other, Slot.HERO);
            return new Match(stage, steps, 0);
        }
        int wait = ending < 4 ? Math.min(timeToEnd(steps), pick(50) == 49 ? PATIENCE : USUAL_PATIENCE) : gap();
        return finishAt(stage, end + wait);
    }

    /** Ends the match by raising the dead and dispelling all that is left in that frame. */
    Match finishAt(Match.Stage stage, int end) {
        befall(Mishap.REVIVAL, end, Slot.HERO);
        add(Step.Kind.SWEEP, end, Slot.WORLD, 0);
        return new Match(stage, steps, end + Math.min(aftermath(steps), 2 * USUAL_PATIENCE));
    }

    private int pick(int bound) {
        return choice.applyAsInt(bound);
    }

    private <T> T pick(List<T> list) {
        return list.get(pick(list.size()));
    }
}
