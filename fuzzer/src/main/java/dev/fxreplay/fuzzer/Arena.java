package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.EffectStack;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.Probes;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.Digests;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plays matches, one after the other, on one thread. Each forks from the snapshot of its stage. */
final class Arena {
    /** A match with more calls and callbacks than this is cut short. */
    private static final int MOST_EVENTS = 2_000_000;

    private static final int SWEEP_LIMIT = 40;

    /** A stage's snapshot, and a world that stays at it. */
    private record Start(Snapshot snapshot, World untouched) {}

    final Run run;
    final Watcher watcher;

    private final Spellbook book;
    private final Map<Match.Stage, Start> starts = new HashMap<>();
    private final Settings settings;
    private @Nullable World world;
    private long shapeDigest;
    private long checkedDigest;
    private int played;

    Arena(Spellbook book, int stepsPerFrame) {
        this.book = book;
        this.settings = book.settings().withStepsPerFrame(stepsPerFrame);
        this.run = new Run(book);
        this.watcher = new Watcher(run);
    }

    /** How many matches this arena has played. */
    int matchesPlayed() {
        return played;
    }

    /** Plays up to the match's last frame, or until no spell has anything left to do. */
    Run play(Match match) {
        return play(match, true);
    }

    /** Plays up to the match's last frame, whatever happens. */
    Run playFully(Match match) {
        return play(match, false);
    }

    private Run play(Match match, boolean stopWhenIdle) {
        World live = begin(match.stage);
        try {
            for (Step step : match.steps) {
                runTo(live, step.frame() - 1, false);
                if (!run.stopped) {
                    make(step);
                }
            }
            runTo(live, match.lastStepFrame(), false);
            runTo(live, match.lastFrame, stopWhenIdle);
        } catch (MatchAborted abort) {
            watcher.aborted(abort);
            run.now = live.frame();
        }
        return run;
    }

    private World begin(Match.Stage stage) {
        Start start = starts.computeIfAbsent(stage, this::prepare);
        if (world == null) {
            world = World.builder(book.content())
                    .settings(settings)
                    .sink(watcher)
                    .output(watcher)
                    .resume(start.snapshot());
        } else {
            world.restore(start.snapshot());
        }
        played++;
        run.reset(world, start.untouched());
        watcher.reset();
        run.reshaped();
        checkpoint(0);
        return world;
    }

    private Start prepare(Match.Stage stage) {
        World untouched = book.setUp(stage);
        return new Start(untouched.snapshot(), untouched);
    }

    private void runTo(World live, int lastFrame, boolean stopWhenIdle) {
        while (!run.stopped && !(stopWhenIdle && isIdle())) {
            live.runWhileIdle(lastFrame);
            if (live.nextFrame() > lastFrame) {
                run.now = Math.max(run.now, lastFrame);
                return;
            }
            live.step();
            run.now = live.frame();
            if (run.dirty) {
                checkpoint(run.now);
                run.stopped |= live.isOver();
            }
            run.stopped |= run.events > MOST_EVENTS;
        }
    }

    boolean isIdle() {
        return !run.census.isTicking(run.world()) && !book.isBusy(run.world());
    }

    private void checkpoint(int frame) {
        run.now = frame;
        watcher.checkpoint();
        if (run.reshaped || run.ledger.isRestoredFieldDirty()) {
            run.lastChange = frame;
        }
        run.ledger.checkpoint(run.hosts);
        if (run.reshaped) {
            shapeDigest = digestShape();
        }
        long digest = run.ledger.digest() + shapeDigest;
        run.trace.note(frame, digest, run.world().globals().get(CoreFields.RANDOM));
        run.justLanded.clear();
        run.reshaped = false;
        if (frame > 0 && digest != checkedDigest) {
            runChecks();
        }
        checkedDigest = digest;
        run.dirty = false;
    }

    /** Which effects live on the actors and the world, and which objects exist. */
    private long digestShape() {
        long digest = 0;
        for (Slot slot : Slot.ALL) {
            EffectStack stack = run.host(slot).effects();
            for (int i = 0; i < stack.size() && (slot == Slot.WORLD || run.actor(slot) != null); i++) {
                Effect effect = stack.at(i);
                if (!effect.isDead() && !LiveEffect.isProbe(effect.name())) {
                    digest += Digests.mix(4L * effect.name().hashCode() + slot.index());
                }
            }
        }
        for (SimObject object = run.world().firstObject(); object != null; object = object.later()) {
            digest += object.id().bits();
        }
        return digest;
    }

    private void runChecks() {
        for (Playbook.Check check : book.checks()) {
            run.lastInput = null;
            String complaint = check.complaint().apply(run.world());
            if (complaint != null && run.violations.stream().noneMatch(v -> v.invariant() == Invariant.CUSTOM)) {
                Step cast = run.lastCastOf(null);
                Culprit by = new Culprit(cast == null ? null : cast.requireCast().spell, null, 0, Mend.OWN_CHECK);
                run.evidence = run.lastInput;
                int frame = run.evidence == null ? run.now : run.evidence.frame();
                String what = "the check " + check.name();
                run.report(Violation.event(Invariant.CUSTOM, frame, check.name(), what, "no complaint", complaint, by));
            }
        }
    }

    /** Makes the step, unless the state rules it out: the dead do not cast, and only the dead are revived. */
    private void make(Step step) {
        Slot host = step.host();
        if (host != Slot.WORLD && run.actor(host) == null) {
            return;
        }
        switch (step.kind()) {
            case CAST, MOVABLE_CAST -> cast(step);
            case END -> end(step);
            case SWEEP -> sweep(step.frame());
            case DISPEL -> dispel(step);
            case NEUTRAL_PROBE -> probe(step);
            case REVIVE -> revive(step);
            case KILL, IGNITE -> submitIf(run.isUp(host), step);
            case VETO_PROBE -> submitIf(run.host(host).effect(Probes.VETO).isEmpty(), step);
            case LIFT_VETO -> submitIf(run.host(host).effect(Probes.VETO).isPresent(), step);
            case HARM, BLAST, EXTINGUISH, DELETE -> submit(step, null);
        }
    }

    private void cast(Step step) {
        Cast cast = step.requireCast();
        boolean wantsCorpse = cast.need == Cast.Need.CORPSE;
        if (run.isUp(step.host()) && run.actor(step.other()) != null && run.isCorpse(step.other()) == wantsCorpse) {
            run.census.use(cast.spell);
            if (cast.move.end() != null) {
                run.census.worn.add(step.as(Step.Kind.END));
            }
            submit(step, cast.spell);
        }
    }

    private void revive(Step step) {
        if (run.isCorpse(step.host())) {
            for (Cell cell : run.ledger.cells()) {
                cell.foreign |= cell.slot == step.host() && cell.isMarkOfDeath();
            }
            submit(step, null);
        }
    }

    private void end(Step step) {
        for (Step worn : run.census.worn) {
            if (worn.cast() == step.cast() && worn.host() == step.host()) {
                run.census.worn.remove(worn);
                submit(worn.at(step.frame()), step.requireCast().spell);
                return;
            }
        }
    }

    private void dispel(Step step) {
        if (!run.isUp(step.host())) {
            return;
        }
        List<LiveEffect> candidates = dispellable(step.host());
        if (step.effect() == null && !candidates.isEmpty()) {
            dispel(step.frame(), step.host(), candidates.get(step.amount() % candidates.size()));
        } else if (step.effect() != null) {
            Effect named = run.host(step.host()).effects().find(step.effect(), step.amount(), 0);
            submitIf(candidates.stream().anyMatch(candidate -> candidate.effect == named), step);
        }
    }

    private void dispel(int frame, Slot slot, LiveEffect effect) {
        EffectStack stack = run.host(slot).effects();
        for (int index = 0; index < stack.size(); index++) {
            if (stack.find(effect.name(), index, 0) == effect.effect) {
                submit(Step.dispel(frame, slot, effect.name(), index), null);
                return;
            }
        }
    }

    /** A game's dispel spares internal effects. */
    private List<LiveEffect> dispellable(Slot slot) {
        List<LiveEffect> found = new ArrayList<>();
        for (LiveEffect effect : run.census.running) {
            if (effect.slot == slot && !effect.isInternal()) {
                found.add(effect);
            }
        }
        return found;
    }

    private void sweep(int frame) {
        for (Step worn : List.copyOf(run.census.worn)) {
            make(worn.at(frame));
        }
        for (Slot slot : Slot.ALL) {
            List<LiveEffect> effects = run.isUp(slot) ? dispellable(slot) : List.of();
            for (int i = 0; i < Math.min(effects.size(), SWEEP_LIMIT) && !run.stopped; i++) {
                dispel(frame, slot, effects.get(i));
            }
        }
    }

    private void probe(Step step) {
        List<Effect> live = run.host(step.host()).effects().live();
        if (live.isEmpty()) {
            return;
        }
        int priority = step.amount() > 0
                ? step.amount()
                : live.get(-step.amount() % live.size()).priority();
        run.probing = true;
        submit(step.withAmount(Math.max(priority, Step.LOWEST_PROBE)), null);
        run.probing = false;
    }

    private void submitIf(boolean possible, Step step) {
        if (possible) {
            submit(step, null);
        }
    }

    private void submit(Step step, @Nullable Spell spell) {
        run.played.add(step);
        watcher.actFor(spell);
        for (Input input : step.inputs()) {
            run.world().submit(input);
        }
        // Spells that run outside the effect stacks cannot be told apart, so the latest answers for all.
        Step latest = book.hasSpellsOutsideStacks() ? run.lastCastOf(null) : null;
        watcher.actFor(latest == null ? null : latest.requireCast().spell);
        checkpoint(step.frame());
    }
}
