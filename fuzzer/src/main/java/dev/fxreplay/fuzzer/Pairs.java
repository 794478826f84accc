package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.event.CoreFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The invariants that compare a match with a control match: the same without its neutral probes, with one cast made
 * last, or with the veto given before anyone else is asked.
 */
final class Pairs {
    /** A difference that may come from random numbers has to show under this many seeds. */
    private static final int SEEDS = 12;

    private final Arena arena;
    private final Arena controls;

    Pairs(Arena arena, Arena controls) {
        this.arena = arena;
        this.controls = controls;
    }

    int controlsPlayed() {
        return controls.matchesPlayed();
    }

    /** Judges the match that the arena has just played. */
    @Nullable
    Violation compare(Match match) {
        if (match.has(Step.Kind.MOVABLE_CAST)) {
            return order(match);
        } else if (arena.watcher.denial().isSuspicious() && !match.has(Step.Kind.NEUTRAL_PROBE)) {
            return denial(match.until(arena.run.now));
        }
        return match.has(Step.Kind.NEUTRAL_PROBE) && !arena.run.probeVetoed
                ? neutral(match.until(arena.run.now))
                : null;
    }

    private @Nullable Violation neutral(Match match) {
        List<Spell> suspects = suspects(use -> use.probed);
        if (suspects.isEmpty()) {
            return null;
        }
        Match control = match.without(Step.Kind.NEUTRAL_PROBE);
        controls.playFully(control);
        return firstDifference(Invariant.NEUTRAL, match, control, suspects);
    }

    private @Nullable Violation denial(Match match) {
        DenialWatch watch = arena.watcher.denial();
        List<Step> steps = new ArrayList<>();
        for (Step step : match.steps) {
            int lowest = watch.highestVetoed(step.host());
            steps.add(step.kind() == Step.Kind.VETO_PROBE && lowest > 1 ? step.withAmount(lowest) : step);
        }
        Match control = match.with(steps);
        controls.playFully(control);
        // With more vetoes, the low probe has taken the place of an effect that is entitled to act on its own veto.
        return controls.watcher.denial().vetoes() == watch.vetoes()
                ? firstDifference(Invariant.DENIAL, match, control, suspects(use -> use.actedWhenAsked))
                : null;
    }

    private List<Spell> suspects(Predicate<Census.Use> test) {
        return arena.run.census.uses.stream().filter(test).map(use -> use.spell).toList();
    }

    private @Nullable Violation firstDifference(Invariant invariant, Match match, Match control, List<Spell> suspects) {
        Trace.Parting parting = arena.run.trace.partingFrom(controls.run.trace, match.lastFrame);
        if (parting == null || controls.run.spoiled || controls.run.stopped) {
            return null;
        }
        Match cut = match.until(parting.frame());
        Match controlCut = control.until(parting.frame());
        Run actual = arena.playFully(cut);
        Run expected = controls.playFully(controlCut);
        for (Sight sight : sights(actual, expected)) {
            if (!actual.show(sight).equals(expected.show(sight)) && !isEffectNumber(sight, actual, expected)) {
                if (actual.cellsOf(sight).anyMatch(Cell::isChangedForGood)) {
                    return null;
                }
                Violation violation = difference(invariant, sight, controlCut, suspects);
                return parting.sameDraws() || isBeyondChance(sight, cut, controlCut) ? violation : null;
            }
        }
        return null;
    }

    private Violation difference(Invariant invariant, Sight sight, Match control, List<Spell> suspects) {
        return Violation.state(
                        invariant, control.lastFrame, sight, controls.run.show(sight), arena.run.show(sight), suspects)
                .against(control);
    }

    /** All that may differ, the most telling first. */
    private static List<Sight> sights(Run one, Run other) {
        List<Sight> sights = new ArrayList<>();
        for (Run run : List.of(one, other)) {
            run.ledger.cells().forEach(cell -> sights.add(cell.sight()));
            run.world().objects().forEach(object -> sights.add(Sight.countOf(object.id())));
        }
        Slot.ALL.stream()
                .filter(slot -> slot == Slot.WORLD || one.actor(slot) != null)
                .forEach(slot -> sights.add(Sight.effectsOf(slot)));
        sights.sort(Comparator.comparingInt(Pairs::obscurity).thenComparing(Sight::toString));
        return sights;
    }

    private static int obscurity(Sight sight) {
        Facet facet = sight.facet();
        if (facet == null) {
            return sight.objects() == null ? 1 : 3;
        }
        return facet.isRestored() ? 0 : 2;
    }

    /** A probe uses up an effect number, so a script that stores one holds another. */
    private static boolean isEffectNumber(Sight sight, Run one, Run other) {
        Facet facet = sight.facet();
        if (facet == null || facet.kind() != Facet.Kind.UNDECLARED) {
            return false;
        }
        Object mine = facet.reader().apply(one.host(sight.slot()));
        Object theirs = facet.reader().apply(other.host(sight.slot()));
        for (Slot slot : Slot.ALL) {
            if (mine instanceof Integer number && theirs instanceof Integer otherNumber) {
                Effect effect = one.host(slot).effects().byNumber(number);
                Effect twin = other.host(slot).effects().byNumber(otherNumber);
                if (effect != null && twin != null && effect.name().equals(twin.name())) {
                    return one.host(slot).effects().count(effect.name(), 0) == 1;
                }
            }
        }
        return false;
    }

    /** Whether the two differ under every seed, and at least one of them does not depend on the seed at all. */
    private boolean isBeyondChance(Sight sight, Match match, Match control) {
        Set<String> actual = new HashSet<>();
        Set<String> expected = new HashSet<>();
        for (int i = 0; i < SEEDS; i++) {
            long seed = arena.run.book.seed(i);
            actual.add(arena.playFully(match.withSeed(seed)).show(sight));
            expected.add(controls.playFully(control.withSeed(seed)).show(sight));
            if (!Collections.disjoint(actual, expected) || (actual.size() > 1 && expected.size() > 1)) {
                return false;
            }
        }
        return true;
    }

    private @Nullable Violation order(Match played) {
        List<Step> steps = new ArrayList<>(played.steps);
        Step moved = steps.stream()
                .filter(step -> step.kind() == Step.Kind.MOVABLE_CAST)
                .findFirst()
                .orElseThrow();
        steps.remove(moved);
        int others = steps.stream().mapToInt(Step::landing).max().orElse(0);
        if (others < moved.landing()) {
            return null;
        }
        Step late = moved.at(Math.max(moved.frame(), moved.requireCast().frameToLandAfter(others)));
        steps.add(late);
        Match match = played.until(late.landing());
        Match control = played.with(steps).until(late.landing());
        Run actual = arena.playFully(match);
        Run expected = controls.playFully(control);
        if (!isPeaceful(actual, moved) || !isPeaceful(expected, moved) || !haveSameEffects(actual, expected)) {
            return null;
        }
        for (Run run : List.of(actual, expected)) {
            for (Cell cell : run.ledger.cells()) {
                Sight sight = cell.sight();
                if (run.isUp(cell.slot)
                        && !actual.show(sight).equals(expected.show(sight))
                        && isRanked(actual, sight, moved)
                        && isRanked(expected, sight, moved)) {
                    return orderViolation(sight, match, control);
                }
            }
        }
        return null;
    }

    private @Nullable Violation orderViolation(Sight sight, Match match, Match control) {
        Set<Spell> suspects = new LinkedHashSet<>();
        boolean drew = false;
        for (Run run : List.of(arena.run, controls.run)) {
            run.cellsOf(sight).forEach(cell -> suspects.addAll(cell.writers));
            drew |= run.host(Slot.WORLD).get(CoreFields.RANDOM)
                    != run.pristine(Slot.WORLD).get(CoreFields.RANDOM);
        }
        List<LiveEffect> writers = Stream.concat(arena.run.cellsOf(sight), controls.run.cellsOf(sight))
                .flatMap(cell -> cell.writingEffects.stream())
                .toList();
        if (suspects.size() < 2 || haveTie(writers)) {
            return null;
        }
        Violation violation = difference(Invariant.ORDER, sight, control, List.copyOf(suspects));
        return !drew || isBeyondChance(sight, match, control) ? violation : null;
    }

    /** Whether the moved spell runs, and nothing was vetoed, merged or cured since its cast. */
    private static boolean isPeaceful(Run run, Step moved) {
        Census.Use use = run.census.use(moved.requireCast().spell);
        return !run.spoiled
                && !run.stopped
                && run.interplayFrame < moved.frame()
                && use.landings == use.effects.size()
                && run.played.stream()
                                .filter(step -> step.isCast() && step.requireCast().spell == use.spell)
                                .count()
                        == 1
                && use.effects.stream().anyMatch(effect -> effect.priority != 0 && effect.slot != null);
    }

    private static boolean haveSameEffects(Run one, Run other) {
        return Slot.ALL.stream()
                .map(Sight::effectsOf)
                .allMatch(sight -> one.show(sight).equals(other.show(sight)));
    }

    /** Whether only priorities should decide the field: effects own it, and it does not change with their age. */
    private static boolean isRanked(Run run, Sight sight, Step moved) {
        return run.cellsOf(sight)
                .allMatch(cell -> cell.isOwed()
                        && cell.timedFrame < moved.frame()
                        && !haveTie(cell.writingEffects)
                        && cell.writers.stream().allMatch(spell -> run.census.use(spell).landings > 0));
    }

    /** Whether two spells' effects have no order between them, being of one priority or in different stacks. */
    private static boolean haveTie(List<LiveEffect> effects) {
        for (LiveEffect one : effects) {
            for (LiveEffect other : effects) {
                if (one.spell != other.spell && (one.rank == other.rank || one.slot != other.slot)) {
                    return true;
                }
            }
        }
        return false;
    }
}
