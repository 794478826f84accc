package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Casts each spell alone, to learn who can cast it, what it needs, and what it does. */
final class Survey {
    /** Long enough for a potion to go down. */
    private static final int GLANCE = 300;

    private static final int MOST_ACTORS = 4;

    /** How well a cast went. Each grade is one better without an error. */
    private static final int UNSUPPORTED = 0;

    private static final int IDLE = 2;
    private static final int CHANGED = 4;
    private static final int LANDED = 6;

    private record Attempt(Id actor, Cast.Need need, int grade, String remark) {}

    private final Spellbook book;
    private final Workers<Arena> workers;

    Survey(Spellbook book, Workers<Arena> workers) {
        this.book = book;
        this.workers = workers;
    }

    /**
     * Fills in the spells, and takes away the casts that are of no use.
     *
     * @param chooseActors whether to keep only as many of the actors as it takes
     * @param leftOut gets the reason for each spell that reaches an unsupported function at once
     * @return the actors
     */
    List<Id> run(List<Spell> spells, List<Id> candidates, boolean chooseActors, Map<Spell, String> leftOut) {
        List<Cast> casts =
                spells.stream().flatMap(spell -> spell.casts.stream()).toList();
        List<List<Attempt>> attempts = workers.map(
                casts,
                (arena, cast) -> candidates.stream()
                        .map(actor -> bestAttempt(arena, cast, actor))
                        .toList());
        List<Id> actors = chooseActors ? choose(candidates, attempts) : candidates;
        Map<Cast, Attempt> bests = new HashMap<>();
        for (int i = 0; i < casts.size(); i++) {
            bests.put(casts.get(i), adopt(casts.get(i), attempts.get(i), actors));
        }
        for (Spell spell : spells) {
            Function<Cast, Attempt> best = cast -> Objects.requireNonNull(bests.get(cast));
            spell.casts.sort(Comparator.comparingInt(cast -> -best.apply(cast).grade()));
            Attempt top = best.apply(spell.casts.get(0));
            if (top.grade() == UNSUPPORTED && spell.isOffered()) {
                leftOut.put(spell, top.remark());
            }
            int least = spell.isOffered() ? IDLE - 1 : CHANGED - 1;
            // Beside a way that works, one that only opens the aiming menu is of no use.
            spell.casts.removeIf(cast ->
                    best.apply(cast).grade() < least || (best.apply(cast).grade() == IDLE && top.grade() > IDLE));
        }
        workers.map(spells, (arena, spell) -> {
            spell.casts.forEach(cast ->
                    study(arena, cast, Objects.requireNonNull(bests.get(cast)).actor()));
            return spell;
        });
        dropHelperFunctions(spells);
        return actors;
    }

    /** A function that spells call may rely on what they check first, so it is not called behind their backs. */
    private static void dropHelperFunctions(List<Spell> spells) {
        Set<String> started = spells.stream()
                .filter(spell -> spell.origin != Spell.Origin.FUNCTION)
                .flatMap(spell -> spell.effects.stream())
                .collect(Collectors.toSet());
        spells.stream()
                .filter(spell -> spell.origin == Spell.Origin.FUNCTION && started.containsAll(spell.effects))
                .forEach(spell -> spell.casts.clear());
    }

    private Attempt bestAttempt(Arena arena, Cast cast, Id actor) {
        Attempt best = attempt(arena, cast, actor, Cast.Need.NOTHING);
        for (Cast.Need need : List.of(Cast.Need.WOUNDS, Cast.Need.CORPSE)) {
            boolean worthTrying = need == Cast.Need.WOUNDS ? best.grade() < LANDED - 1 : best.grade() <= IDLE;
            if (worthTrying && (need == Cast.Need.WOUNDS || cast.move.isAimed())) {
                Attempt other = attempt(arena, cast, actor, need);
                best = other.grade() > best.grade() + 1 ? other : best;
            }
        }
        return best;
    }

    private Attempt attempt(Arena arena, Cast cast, Id actor, Cast.Need need) {
        cast.need = need;
        Run run = arena.play(alone(cast, actor, GLANCE));
        Census.Use use = run.census.use(cast.spell);
        boolean landed = use.effects.stream()
                .anyMatch(effect -> effect.slot != null && (cast.spell.isOffered() || !effect.isInternal()));
        boolean changed = cast.spell.isOffered()
                ? use.hasActed(run)
                : run.ledger.cells().stream()
                        .anyMatch(cell -> cell.facet.isRestored() && cell.writers.contains(cast.spell));
        int grade = landed ? LANDED : changed ? CHANGED : IDLE;
        if (run.unsupported != null) {
            return new Attempt(actor, need, UNSUPPORTED, run.unsupportedMessage);
        }
        return new Attempt(actor, need, run.spoiled ? grade - 1 : grade, "");
    }

    private Match alone(Cast cast, Id actor, int frames) {
        List<Step> steps = cast.steps(Step.Kind.CAST, 1, Slot.HERO, Slot.RIVAL);
        return new Match(new Match.Stage(actor, true, book.seed(0)), steps, frames);
    }

    /** Greedily: the actor with whom the most casts go better than with those chosen so far. */
    private static List<Id> choose(List<Id> candidates, List<List<Attempt>> attempts) {
        List<Id> chosen = new ArrayList<>();
        int[] reached = new int[attempts.size()];
        while (chosen.size() < MOST_ACTORS) {
            int best = 0;
            int bestGain = 0;
            for (int actor = 0; actor < candidates.size(); actor++) {
                int gain = 0;
                for (int cast = 0; cast < reached.length; cast++) {
                    gain += Math.max(0, attempts.get(cast).get(actor).grade() - reached[cast]);
                }
                best = gain > bestGain ? actor : best;
                bestGain = Math.max(gain, bestGain);
            }
            if (bestGain == 0 && !chosen.isEmpty()) {
                break;
            }
            chosen.add(candidates.get(best));
            for (int cast = 0; cast < reached.length; cast++) {
                reached[cast] =
                        Math.max(reached[cast], attempts.get(cast).get(best).grade());
            }
        }
        return chosen;
    }

    /** Gives the cast to the actors with whom it goes best. */
    private static Attempt adopt(Cast cast, List<Attempt> all, List<Id> actors) {
        List<Attempt> attempts =
                all.stream().filter(attempt -> actors.contains(attempt.actor())).toList();
        Attempt best = Collections.max(attempts, Comparator.comparingInt(Attempt::grade));
        cast.need = best.need();
        attempts.stream()
                .filter(attempt -> attempt.grade() == best.grade())
                .forEach(attempt -> cast.actors.add(attempt.actor()));
        return best;
    }

    private void study(Arena arena, Cast cast, Id actor) {
        Spell spell = cast.spell;
        Run run = arena.play(alone(cast, actor, Director.PATIENCE));
        Census.Use use = run.census.use(spell);
        List<LiveEffect> onHosts =
                use.effects.stream().filter(effect -> effect.slot != null).toList();
        use.effects.forEach(effect -> spell.effects.add(effect.name()));
        cast.delay = use.firstLanding == 0 ? 0 : Math.min(use.firstLanding - 1, GLANCE);
        cast.landsOnOther = onHosts.isEmpty() ? cast.move.isAimed() : onHosts.get(0).slot == Slot.RIVAL;
        // What ticks on for ever, like a glow on a summoned thing, must not hide that the rest has ended.
        boolean ended = arena.isIdle() || run.lastChange < Director.PATIENCE / 2;
        cast.duration = ended && !run.stopped ? Math.max(0, arena.isIdle() ? run.now : run.lastChange) : 0;
        learnFields(run, spell, use.effects.isEmpty());

        arena.playFully(alone(cast, actor, 1 + cast.delay));
        List<Census.Made> made = run.census.made(run.world());
        spell.lingers |= spell.isWorn()
                || book.isBusy(run.world())
                || made.stream()
                        .map(Census.Made::object)
                        .anyMatch(object -> object.id().name().equals(spell.name)
                                || (spell.effects.isEmpty() && object.hasAlarm()));
        Set<Id> helpers = made.stream().map(each -> each.object().id()).collect(Collectors.toSet());

        Match match = alone(cast, actor, cast.delay + cast.duration + GLANCE);
        List<Step> steps = new ArrayList<>(match.steps);
        steps.add(Step.of(Step.Kind.SWEEP, cast.delay + 2, Slot.WORLD, 0));
        arena.play(match.with(steps));
        learnFields(run, spell, true);
        cast.aftermath = spell.restores.isEmpty() ? 0 : Math.max(0, run.lastChange - cast.delay);
        run.census
                .made(run.world())
                .forEach(each -> helpers.remove(each.object().id()));
        spell.endsWhole &= run.census.running.isEmpty();
        helpers.remove(Id.of(spell.name));
        spell.helpers.addAll(helpers);
    }

    /** A countdown also returns to where it was, so an effect only shows that it restores a field when dispelled. */
    private static void learnFields(Run run, Spell spell, boolean telling) {
        for (Cell cell : run.ledger.cells()) {
            if (cell.writers.contains(spell)) {
                String field = cell.facet.field().name();
                spell.writes.add(field);
                if (telling && cell.everChanged && Objects.equals(cell.value, cell.baseline)) {
                    spell.putsBack.add(field);
                }
                if (cell.facet.isRestored() || cell.facet.binds(spell)) {
                    spell.restores.add(field);
                }
            }
        }
    }
}
