package dev.fxreplay.fuzzer;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Works out who is to blame for a violation that only shows in the state, by playing its match again. */
final class Blame {
    private final Arena arena;

    Blame(Arena arena) {
        this.arena = arena;
    }

    Culprit of(Violation violation, Match match) {
        Culprit culprit = violation.culprit();
        Sight sight = violation.sight();
        if (culprit == null && sight != null) {
            boolean ofStack = violation.invariant() == Invariant.RESTORE || violation.invariant() == Invariant.ORDER;
            culprit = ofStack ? ofStack(violation, sight, match) : ofProbe(violation, sight, match);
        }
        if (culprit != null) {
            return culprit;
        }
        List<Spell> suspects = violation.suspects();
        return new Culprit(suspects.isEmpty() ? null : suspects.get(0), null, 0, Mend.KEEPS_PLACE);
    }

    private @Nullable Culprit ofStack(Violation violation, Sight sight, Match match) {
        StackBlame blame = watchStack(sight, match);
        for (Violation other : arena.run.violations) {
            // A lost Stop explains all that follows from it.
            if (other.invariant() == Invariant.PAIRING) {
                return other.culprit();
            }
        }
        Culprit outsider = blame.outsider();
        if (outsider != null && outsider.spell() != null && arena.run.census.use(outsider.spell()).vetoedByProbe) {
            return new Culprit(outsider.spell(), null, outsider.site(), Mend.IGNORES_VETO);
        }
        Match control = violation.control();
        Culprit culprit = blame.culprit();
        if (culprit == null && control != null) {
            culprit = watchStack(sight, control).culprit();
        }
        return culprit == null ? blame.lastWriter() : culprit;
    }

    private StackBlame watchStack(Sight sight, Match match) {
        return watch(match, new StackBlame(arena.run, sight.slot(), Objects.requireNonNull(sight.facet())));
    }

    private @Nullable Culprit ofProbe(Violation violation, Sight sight, Match match) {
        boolean forVeto = violation.invariant() == Invariant.DENIAL;
        Facet facet = sight.facet();
        if (!forVeto && facet != null && facet.isRestored()) {
            Culprit breach = watchStack(sight, match).culprit();
            // An effect that restores what it found is not at fault for what came past it.
            if (breach != null
                    && (breach.mend() == Mend.WRONG_VALUE
                            || breach.mend() == Mend.PRIORITY_ONE
                            || (breach.mend() == Mend.NO_EFFECT
                                    && !violation.suspects().contains(breach.spell())))) {
                return breach;
            }
        }
        return watch(match, new ProbeBlame(arena.run, forVeto)).culprit(facet);
    }

    private <T extends Watcher.Witness> T watch(Match match, T witness) {
        arena.run.witness = witness;
        arena.playFully(match);
        arena.run.witness = null;
        return witness;
    }
}
