package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.Probes;
import org.jspecify.annotations.Nullable;

/** What a match has seen of one effect. */
final class LiveEffect {
    /** How the names of the effects behind {@code Schedule} and {@code ScheduleCall} start. */
    static final String PLUMBING = "IntSchedule";

    final Effect effect;

    /** The spell that it stems from, if any. */
    final @Nullable Spell spell;

    /** Null on an object that is no actor. */
    final @Nullable Slot slot;

    /** Where it was added. */
    final int site;

    /** Whether it only serves to run code later, which then counts as the spell's own. */
    final boolean plumbing;

    /** As the simulator holds it: negative while suspended, 0 before the start and after the end. */
    int priority;

    /** The priority that it started with; 0 if it never did. */
    int rank;

    /** Whether its Start callback has run and its Stop callback has not. */
    boolean owesStop;

    LiveEffect(Effect effect, @Nullable Spell spell, @Nullable Slot slot, int site) {
        this.effect = effect;
        this.spell = spell;
        this.slot = slot;
        this.site = site;
        this.plumbing = effect.name().startsWith(PLUMBING);
    }

    String name() {
        return effect.name();
    }

    /** By the manual's naming scheme, other spells leave such an effect alone. */
    boolean isInternal() {
        return name().startsWith("Int");
    }

    static boolean isProbe(String name) {
        return name.equals(Probes.NEUTRAL) || name.equals(Probes.VETO);
    }
}
