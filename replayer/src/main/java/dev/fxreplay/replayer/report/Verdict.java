package dev.fxreplay.replayer.report;

import java.util.Locale;

/** How a comparison came out. */
public enum Verdict {
    /** Both runs are whole, and have the same events. */
    SAME,
    /** Some event differs. */
    DIVERGED,
    /** Both runs are whole and agree in the frames that they share, but one has more. */
    PREFIX,
    /** No event differs, but a recording was cut short, so it proves nothing about the rest. */
    INCOMPLETE;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
