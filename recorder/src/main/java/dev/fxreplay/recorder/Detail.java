package dev.fxreplay.recorder;

import java.util.Locale;

/** How much a recording keeps. */
public enum Detail {
    /** Every event, periodic snapshots, and the scripts. */
    FULL,
    /** Inputs and hashes only. Replaying it on a matching build restores the rest. */
    COMPACT;

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
