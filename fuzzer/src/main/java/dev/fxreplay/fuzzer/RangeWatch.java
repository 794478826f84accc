package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps watch over {@link Invariant#RANGE}. */
final class RangeWatch {
    private static final long ALIVE = CoreFields.ALIVE.field().key();

    /** What is known of one actor. */
    private static final class Life {
        boolean buried;

        /** For each open Kill, whether it found the actor alive. */
        final Deque<Boolean> kills = new ArrayDeque<>();

        @Nullable
        Culprit killedAgainBy;

        @Nullable
        Spell lastSpell;

        @Nullable
        LiveEffect lastEffect;

        int lastSite;

        /** The maximum energy when last looked at, and who last lowered it. */
        int maximum;

        @Nullable
        Culprit lowered;
    }

    private final Run run;
    private final Life[] lives = new Life[Slot.ALL.size()];

    RangeWatch(Run run) {
        this.run = run;
    }

    void reset() {
        for (Slot slot : Slot.ACTORS) {
            lives[slot.index()] = new Life();
        }
    }

    void wrote(Scope scope, Slot slot, Field field, long bits, int site) {
        if (slot == Slot.WORLD) {
            return;
        }
        Life life = lives[slot.index()];
        life.buried &= field.key() != ALIVE || bits != Values.TRUE;
        // The write is yet to be stored, so this sees what the one before it did.
        noteMaximum(slot, life);
        life.lastSpell = scope.spell;
        life.lastEffect = scope.effect;
        life.lastSite = site;
    }

    private void noteMaximum(Slot slot, Life life) {
        SimObject actor = run.actor(slot);
        int maximum = actor == null ? life.maximum : actor.maxEnergy();
        if (maximum < life.maximum) {
            life.lowered = lastWriter(life);
        }
        life.maximum = maximum;
    }

    private static Culprit lastWriter(Life life) {
        String effect = life.lastEffect == null ? null : life.lastEffect.name();
        return new Culprit(life.lastSpell, effect, life.lastSite, Mend.ENERGY_ABOVE_MAXIMUM);
    }

    void killing(Scope scope) {
        Slot slot = run.slotOf(scope.object);
        SimObject actor = slot == null ? null : run.actor(slot);
        if (slot != null && slot != Slot.WORLD) {
            Life life = lives[slot.index()];
            boolean alive = actor != null && actor.isAlive();
            if (alive && !life.kills.isEmpty()) {
                life.killedAgainBy = scope.culprit(scope.site, Mend.DIES_TWICE);
            }
            life.kills.push(alive);
        }
    }

    void killed(Scope scope) {
        Slot slot = run.slotOf(scope.object);
        if (slot == null || slot == Slot.WORLD) {
            return;
        }
        Life life = lives[slot.index()];
        SimObject actor = run.actor(slot);
        if (life.kills.pop() && actor != null && !actor.isAlive()) {
            run.interplayFrame = run.frame();
            if (life.buried && life.killedAgainBy != null) {
                run.report(Violation.event(
                        Invariant.RANGE,
                        run.frame(),
                        "deaths",
                        "the number of " + slot + "'s deaths in one life",
                        "1",
                        "2",
                        life.killedAgainBy));
            }
            life.buried = true;
        }
    }

    void checkpoint() {
        check(Slot.HERO);
        check(Slot.RIVAL);
    }

    private void check(Slot slot) {
        SimObject actor = run.actor(slot);
        if (actor == null || !actor.isAlive()) {
            return;
        }
        Life life = lives[slot.index()];
        noteMaximum(slot, life);
        if (actor.energy() > Math.max(life.maximum, 0) || actor.energy() < 0) {
            Culprit by = life.lowered == null ? lastWriter(life) : life.lowered;
            Sight sight = new Sight(slot, run.book.facet(CoreFields.ENERGY.field()), null);
            List<Spell> suspects = by.spell() == null ? List.of() : List.of(by.spell());
            String expected = "at most " + run.book.show(Objects.requireNonNull(sight.facet()), life.maximum);
            run.report(Violation.state(Invariant.RANGE, run.now, sight, expected, run.show(sight), suspects)
                    .by(by));
        }
    }
}
