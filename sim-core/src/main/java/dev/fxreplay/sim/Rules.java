package dev.fxreplay.sim;

import java.util.Locale;

/** Which side to take in the two places where LegacyClonk contradicts the effects manual. */
public enum Rules {
    /** Adding an effect that refuses to start gives 0, and the Effect callback learns the newcomer's number. */
    MANUAL,
    /** Adding an effect that refuses to start gives its number, and the Effect callback learns no number. */
    LEGACYCLONK;

    /** The name on the command line and in files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
