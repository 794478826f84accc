package dev.fxreplay.recorder;

import java.util.Locale;

/**
 * When a recorder forces its data to disk. This matters only if the machine fails: a journal survives the death of its
 * process with every finished frame, whatever the policy.
 */
public enum Durability {
    /** Leaves it to the operating system. */
    NEVER,
    /** When the recording is finished or closed. */
    AT_END,
    /** Also at the end of a frame, if a second has passed since the last time. */
    EVERY_SECOND,
    /** At the end of every frame. */
    EVERY_FRAME;

    /** The name on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
