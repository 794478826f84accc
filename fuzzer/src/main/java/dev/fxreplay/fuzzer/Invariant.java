package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.BadInputException;
import java.util.Arrays;
import java.util.Locale;

/** What must hold of any content, whatever is cast and in whichever order. */
public enum Invariant {
    NEUTRAL("Adding and removing a lower effect that does nothing changes nothing, then or later."),
    RESTORE("Once all spells have ended, what they modified is as before."),
    ORDER("The same live effects with different priorities give the same state in any cast order."),
    DENIAL("A vetoed effect leaves no trace."),
    PAIRING("Every Start gets its Stop, and nothing stays suspended."),
    RANGE("Energy stays within its maximum, and an object dies once a life."),
    TERMINATION("No call exhausts the step or depth budget."),
    NO_ERROR("No callback raises a script error."),
    CUSTOM("The content's own checks find nothing to complain of.");

    private final String rule;

    Invariant(String rule) {
        this.rule = rule;
    }

    /** The invariant whose {@link #toString} that is. */
    public static Invariant named(String name) {
        return Arrays.stream(values())
                .filter(invariant -> invariant.toString().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "there is no invariant \"" + name + "\", only " + Arrays.toString(values())));
    }

    /** The invariant in one sentence. */
    public String rule() {
        return rule;
    }

    /** The name in reports and waivers, such as {@code no-error}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
