package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.value.Id;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Looks at the end of a match for what spells have left behind: {@link Invariant#RESTORE}, and late traces of a veto. */
final class Leftovers {
    private Leftovers() {}

    static void find(Run run, List<Violation> into) {
        if (run.book.isBusy(run.world())) {
            return;
        }
        for (Cell cell : run.ledger.cells()) {
            if (!Objects.equals(cell.value, cell.baseline) && isDue(run, cell)) {
                Violation violation = leftover(run, cell);
                if (into.stream().noneMatch(violation::isLike)) {
                    into.add(violation);
                }
            }
        }
        for (Census.Use use : run.census.uses) {
            if (use.wasShutOut() && !use.spell.helpers.isEmpty()) {
                findHelper(run, use.spell, into);
            } else if (use.vetoedByProbe && use.spell.endsWhole) {
                findOrphan(run, use, into);
            }
        }
    }

    private static Violation leftover(Run run, Cell cell) {
        Spell first = cell.writers.get(0);
        boolean denied = cell.writers.size() == 1 && run.census.use(first).wasShutOut();
        Violation violation = Violation.state(
                denied ? Invariant.DENIAL : Invariant.RESTORE,
                run.now,
                cell.sight(),
                run.book.show(cell.facet, cell.baseline),
                run.show(cell.sight()),
                cell.writers);
        return denied ? violation.by(new Culprit(first, null, cell.lastSite, Mend.IGNORES_VETO)) : violation;
    }

    /** Whether nothing is left that could still put the field back. */
    private static boolean isDue(Run run, Cell cell) {
        if (!cell.isOwed() || !run.isUp(cell.slot) || run.isTransformed(cell.slot)) {
            return false;
        }
        for (LiveEffect effect : run.census.running) {
            if (concerns(effect.spell, cell)) {
                return false;
            }
        }
        for (Step worn : run.census.worn) {
            if (concerns(worn.requireCast().spell, cell)) {
                return false;
            }
        }
        for (Census.Made made : run.census.made(run.world())) {
            Spell spell = made.spell();
            boolean waits = spell.lingers && !spell.isWorn() && cell.directWriters.contains(spell);
            if (waits || (made.object().hasAlarm() && concerns(spell, cell))) {
                return false;
            }
        }
        return true;
    }

    private static boolean concerns(@Nullable Spell spell, Cell cell) {
        return spell != null
                && (cell.writers.contains(spell)
                        || spell.writes.contains(cell.facet.field().name()));
    }

    /** An internal effect that the vetoed one would have removed as it ended. */
    private static void findOrphan(Run run, Census.Use use, List<Violation> into) {
        if (use.effects.stream().anyMatch(effect -> !effect.isInternal()) || use.spell.lingers) {
            return;
        }
        for (LiveEffect effect : use.effects) {
            if (effect.priority != 0 && effect.slot != null) {
                Sight sight = Sight.effectsOf(effect.slot);
                String expected = "without " + effect.name();
                into.add(
                        Violation.state(Invariant.DENIAL, run.now, sight, expected, run.show(sight), List.of(use.spell))
                                .by(new Culprit(use.spell, effect.name(), effect.site, Mend.IGNORES_VETO)));
                return;
            }
        }
    }

    /** An object that the effect would have removed as it ended. */
    private static void findHelper(Run run, Spell spell, List<Violation> into) {
        if (run.census.isTicking(run.world()) || spell.lingers) {
            return;
        }
        for (Census.Made made : run.census.made(run.world())) {
            Id id = made.object().id();
            if (made.spell() == spell && spell.helpers.contains(id)) {
                Sight sight = Sight.countOf(id);
                String before = String.valueOf(run.pristine(Slot.WORLD).world().objectCount(id));
                into.add(Violation.state(Invariant.DENIAL, run.now, sight, before, run.show(sight), List.of(spell))
                        .by(new Culprit(spell, null, made.site(), Mend.IGNORES_VETO)));
                return;
            }
        }
    }
}
