package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The matches that every run starts with: each spell alone under every mishap, then all ordered pairs. */
final class Tour {
    private static final int GAP = 5;

    private final Spellbook book;
    private final List<Supplier<Match>> matches = new ArrayList<>();

    private Tour(Spellbook book) {
        this.book = book;
    }

    static List<Supplier<Match>> of(Spellbook book) {
        Tour tour = new Tour(book);
        book.casts().forEach(tour::alone);
        List<Cast> leading =
                book.spells().stream().map(spell -> spell.casts.get(0)).toList();
        // The pairs that meet on a field come first, in case the run is cut short.
        for (boolean overlapping : List.of(true, false)) {
            for (Cast first : leading) {
                leading.stream()
                        .filter(second -> overlap(first, second) == overlapping)
                        .forEach(second -> tour.pair(first, second));
            }
        }
        return tour.matches;
    }

    private static boolean overlap(Cast one, Cast other) {
        return one == other || !Collections.disjoint(one.spell.restores, other.spell.restores);
    }

    private void alone(Cast cast) {
        Id actor = book.actorFor(cast, cast);
        if (actor == null) {
            return;
        }
        Consumer<Consumer<Plot>> add = rest -> plot(actor, plot -> rest.accept(plot.cast(cast)));
        add.accept(plot -> plot.runOut(Director.PATIENCE));
        add.accept(Plot::sweep);
        add.accept(plot -> plot.then(Step.Kind.KILL).revive().sweep());
        add.accept(plot -> plot.harm(-1000, DamageCause.ENERGY_SCRIPT).runOut());
        add.accept(plot -> plot.then(Step.Kind.DELETE).runOut());
        add.accept(plot -> plot.then(Step.Kind.KILL, Slot.RIVAL).bruise().runOut());
        add.accept(plot -> plot.then(Step.Kind.DELETE, Slot.RIVAL).bruise().runOut());
        add.accept(
                plot -> plot.then(Step.Kind.IGNITE).then(Step.Kind.EXTINGUISH).sweep());
        add.accept(plot -> plot.harm(1000, DamageCause.ENERGY_SCRIPT).runOut());
        add.accept(plot -> plot.probe().runOut());
        add.accept(plot -> plot.pause(cast.duration / 2).probe().runOut(cast.duration));
        add.accept(
                plot -> plot.bruise().wound().probe().wound().wound().bruise().runOut());
        add.accept(plot -> plot.veto().then(Step.Kind.IGNITE).runOut());
        for (DamageCause cause : DamageCause.values()) {
            if (cause != DamageCause.OTHER) {
                add.accept(plot -> plot.harm(cause.isEnergy() ? -20 : 20, cause).sweep());
            }
        }
        plot(actor, plot -> plot.veto().cast(cast).runOut());
        plot(actor, plot -> plot.wound().wound().cast(cast).probe().runOut());
        plot(actor, plot -> plot.then(Step.Kind.IGNITE).cast(cast).sweep());
        plot(actor, plot -> plot.cast(cast).cast(cast, Slot.RIVAL).bruise().runOut());
    }

    private void pair(Cast first, Cast second) {
        Id actor = book.actorFor(first, second);
        if (actor == null) {
            return;
        }
        boolean overlap = overlap(first, second);
        if (overlap && first != second) {
            plot(actor, plot -> plot.castMovable(first).cast(second));
            plot(actor, plot -> plot.castMovable(first).cast(second).end(second));
        }
        Consumer<Consumer<Plot>> add =
                rest -> plot(actor, plot -> rest.accept(plot.cast(first).cast(second)));
        add.accept(plot -> plot.bruise().sweep());
        if (overlap) {
            add.accept(Plot::runOut);
            add.accept(plot -> plot.end(second).sweep());
            add.accept(plot -> plot.probeUnderEach().sweep());
        }
        if (!first.spell.effects.isEmpty() && !second.spell.effects.isEmpty()) {
            add.accept(
                    plot -> plot.harm(-1000, DamageCause.ENERGY_SCRIPT).revive().sweep());
            plot(
                    actor,
                    plot -> plot.cast(first).cast(second, Slot.RIVAL).bruise().sweep());
            plot(actor, plot -> plot.cast(first).veto().cast(second).sweep());
        }
        if (first == second) {
            plot(actor, plot -> plot.cast(first).veto().cast(second).runOut());
        }
    }

    private void plot(Id actor, Consumer<Plot> script) {
        matches.add(() -> {
            Plot plot = new Plot();
            script.accept(plot);
            Match.Stage stage = new Match.Stage(actor, true, book.seed(0));
            return new Match(stage, plot.steps, plot.frame + plot.aftermath);
        });
    }

    /** A match in the making, in which all happens to the hero, a few frames apart. */
    private static final class Plot {
        final List<Step> steps = new ArrayList<>();
        int frame = 1;
        int aftermath;

        Plot cast(Cast cast) {
            return cast(cast, Slot.HERO);
        }

        Plot cast(Cast cast, Slot victim) {
            steps.addAll(cast.stepsOn(Step.Kind.CAST, frame, victim));
            return pause(cast.delay + Math.min(GAP, cast.duration == 0 ? GAP : (cast.duration - cast.delay) / 4));
        }

        Plot castMovable(Cast cast) {
            steps.addAll(cast.stepsOn(Step.Kind.MOVABLE_CAST, frame, Slot.HERO));
            return pause(cast.delay);
        }

        Plot end(Cast cast) {
            steps.add(Step.cast(Step.Kind.END, frame, cast, cast.casterFor(Slot.HERO), Slot.HERO));
            for (String effect : cast.spell.effects) {
                Slot.ALL.forEach(slot -> steps.add(Step.dispel(frame, slot, effect, 0)));
            }
            return this;
        }

        Plot then(Step.Kind kind) {
            return then(kind, Slot.HERO);
        }

        Plot then(Step.Kind kind, Slot host) {
            steps.add(Step.of(kind, frame, host, 0));
            return pause(1);
        }

        Plot revive() {
            return everywhere(Step.Kind.REVIVE, Step.NEW_LIFE).pause(1);
        }

        /** A little harm of every cause, and a little healing. */
        Plot bruise() {
            for (DamageCause cause : DamageCause.values()) {
                if (cause != DamageCause.OTHER) {
                    steps.add(Step.harm(frame, Slot.HERO, cause.isEnergy() ? -2 : 2, cause));
                }
            }
            return harm(5, DamageCause.ENERGY_SCRIPT);
        }

        Plot wound() {
            return harm(-20, DamageCause.ENERGY_OBJECT_HIT);
        }

        Plot harm(int points, DamageCause cause) {
            steps.add(Step.harm(frame, Slot.HERO, points, cause));
            return pause(1);
        }

        Plot probe() {
            return everywhere(Step.Kind.NEUTRAL_PROBE, Step.LOWEST_PROBE).pause(1);
        }

        Plot probeUnderEach() {
            return everywhere(Step.Kind.NEUTRAL_PROBE, -1).everywhere(Step.Kind.NEUTRAL_PROBE, -2);
        }

        Plot veto() {
            return everywhere(Step.Kind.VETO_PROBE, Step.HIGHEST_PROBE);
        }

        private Plot everywhere(Step.Kind kind, int amount) {
            Slot.ALL.forEach(slot -> steps.add(Step.of(kind, frame, slot, amount)));
            return this;
        }

        Plot pause(int frames) {
            frame += Math.max(0, frames);
            return this;
        }

        /** Lets the spells end by themselves, and dispels those that do not. */
        void runOut() {
            runOut(Director.USUAL_PATIENCE);
        }

        void runOut(int patience) {
            pause(Math.min(Director.timeToEnd(steps), patience)).revive().sweep();
        }

        void sweep() {
            steps.add(Step.of(Step.Kind.SWEEP, frame, Slot.WORLD, 0));
            aftermath = Director.aftermath(steps);
        }
    }
}
