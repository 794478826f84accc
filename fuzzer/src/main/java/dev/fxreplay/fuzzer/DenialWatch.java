package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Fire;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps watch over {@link Invariant#DENIAL}: what a spell does although the veto probe has refused its effect. */
final class DenialWatch {
    private record Veto(Spell spell, Slot slot, String effect, boolean blind) {}

    private final Run run;
    private final List<Veto> fresh = new ArrayList<>();

    /** By slot, the highest priority that the probe has vetoed. */
    private final int[] highestVetoed = new int[Slot.ALL.size()];

    private int vetoes;
    private boolean actedWhenAsked;

    DenialWatch(Run run) {
        this.run = run;
    }

    void reset() {
        fresh.clear();
        Arrays.fill(highestVetoed, 0);
        vetoes = 0;
        actedWhenAsked = false;
    }

    int vetoes() {
        return vetoes;
    }

    int highestVetoed(Slot slot) {
        return highestVetoed[slot.index()];
    }

    /** Whether an Effect callback changed something in a match with vetoes. Only a control match can tell if it matters. */
    boolean isSuspicious() {
        return actedWhenAsked && vetoes > 0;
    }

    void wroteWhenAsked(Spell spell) {
        run.census.use(spell).actedWhenAsked = true;
        actedWhenAsked = true;
    }

    /** The probe has refused the newcomer of that call, which is blind if it is a mere {@code CheckEffect}. */
    void vetoed(Scope call, LiveEffect probe, String newcomer, boolean blind) {
        Slot slot = probe.slot;
        if (slot == null) {
            return;
        }
        vetoes++;
        highestVetoed[slot.index()] = Math.max(highestVetoed[slot.index()], call.priority);
        if (call.spell != null && call.effect == null) {
            run.census.use(call.spell).vetoedByProbe = true;
            fresh.add(new Veto(call.spell, slot, newcomer, blind));
            run.dirty = true;
        }
    }

    /** Call this before the ledger's own checkpoint, while the cells still hold what was before. */
    void checkpoint() {
        for (int i = 0; i < fresh.size(); i++) {
            Veto veto = fresh.get(i);
            if (!run.justLanded.contains(veto.spell()) && !run.spoiled) {
                run.ledger.dirty().forEach(cell -> check(veto, cell));
            }
        }
        fresh.clear();
    }

    private void check(Veto veto, Cell cell) {
        Spell spell = veto.spell();
        if (cell.soleDirectWriter != spell) {
            return;
        }
        Object now = cell.facet.reader().apply(run.host(cell.slot));
        // What lingers may still undo its change, and a change back to normal is a cure.
        boolean marks = !spell.lingers
                && (cell.facet.isRestored() || cell.facet.binds(spell))
                && !Objects.equals(now, cell.value)
                && !Objects.equals(now, cell.baseline);
        if (marks || (isHarm(cell, now) && wasForbidden(veto, cell.slot))) {
            String before = run.book.show(cell.facet, cell.value);
            run.report(Violation.state(
                            Invariant.DENIAL, run.now, cell.sight(), before, run.show(cell.sight()), List.of(spell))
                    .by(new Culprit(spell, veto.effect(), cell.lastSite, Mend.IGNORES_VETO)));
        }
    }

    private static boolean isHarm(Cell cell, @Nullable Object now) {
        if (now instanceof Integer after && cell.value instanceof Integer before) {
            Field field = cell.facet.field();
            return (field.equals(CoreFields.ENERGY.field()) && after < before)
                    || (field.equals(CoreFields.DAMAGE.field()) && after > before);
        }
        return false;
    }

    /** Not so for the price that a caster pays, for an arrow's wound, or for the hit that fails to set alight. */
    private boolean wasForbidden(Veto veto, Slot victim) {
        Step cast = run.lastCastOf(veto.spell());
        if (cast == null || !veto.spell().isMagic() || veto.effect().equals(Fire.NAME)) {
            return false;
        } else if (victim != cast.host()) {
            return victim == veto.slot() || veto.blind();
        }
        boolean curse = veto.effect().endsWith("NSpell") || veto.effect().contains("Curse");
        return curse && victim == veto.slot() && !cast.requireCast().move.isAimed();
    }
}
