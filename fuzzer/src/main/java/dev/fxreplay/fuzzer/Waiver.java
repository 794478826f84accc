package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.value.Wildcard;

/**
 * Accepts a finding as intended.
 *
 * @param name the spell or effect to blame, with {@code *} and {@code ?} as wildcards
 */
public record Waiver(Invariant invariant, String name, String reason) {
    public Waiver {
        if (reason.isBlank()) {
            throw new BadInputException("the waiver of " + invariant + " for " + name + " needs a reason");
        }
    }

    boolean covers(Invariant broken, Culprit culprit) {
        return invariant == broken
                && ((culprit.spell() != null && Wildcard.matches(culprit.spell().name, name))
                        || (culprit.effect() != null && Wildcard.matches(culprit.effect(), name)));
    }
}
