package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One way to cast a spell, with what the {@link Survey} learned of it. */
final class Cast {
    /** What must be so for the cast to take effect. */
    enum Need {
        NOTHING,
        WOUNDS,
        CORPSE
    }

    private static final int WOUND = 20;

    final Spell spell;
    final Move move;

    /** The kinds of actor that can make it. */
    final Set<Id> actors = new HashSet<>();

    Need need = Need.NOTHING;

    /** Whether its effect is on somebody other than the caster. */
    boolean landsOnOther;

    /** Frames from the cast to the start of its first effect. */
    int delay;

    /** Frames from the cast until all of it has ended; 0 if it does not end by itself. */
    int duration;

    /** Frames from a dispel until all that could still put a field back has ended. */
    int aftermath;

    Cast(Spell spell, Move move) {
        this.spell = spell;
        this.move = move;
    }

    /** The steps that make the cast, after those that meet its need. */
    List<Step> steps(Step.Kind kind, int frame, Slot caster, Slot other) {
        List<Step> steps = new ArrayList<>(3);
        if (need == Need.WOUNDS) {
            Slot.ACTORS.forEach(actor -> steps.add(Step.harm(frame, actor, -WOUND, DamageCause.ENERGY_SCRIPT)));
        } else if (need == Need.CORPSE) {
            steps.add(Step.of(Step.Kind.KILL, frame, other, 0));
        }
        steps.add(Step.cast(kind, frame, this, caster, other));
        return steps;
    }

    /** As {@link #steps}, so that it lands on the victim. */
    List<Step> stepsOn(Step.Kind kind, int frame, Slot victim) {
        return steps(kind, frame, casterFor(victim), casterFor(victim).opposite());
    }

    /** When to cast it so that it takes effect just after all that lands in that frame. */
    int frameToLandAfter(int landing) {
        return delay == 0 ? landing : landing + 1 - delay;
    }

    /** Who casts it so that it lands on the victim. */
    Slot casterFor(Slot victim) {
        return landsOnOther ? victim.opposite() : victim;
    }
}
