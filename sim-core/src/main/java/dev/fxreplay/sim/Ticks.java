package dev.fxreplay.sim;

/** The clock of content that is written in seconds: a tick is one frame, and 32 make a second. */
public final class Ticks {
    public static final int PER_SECOND = 32;

    /** One tick, which a double holds exactly. */
    public static final double SECONDS = 1.0 / PER_SECOND;

    /** Half a year. Longer times count as this, so that adding one to a frame cannot overflow. */
    private static final int LONGEST = 1 << 29;

    private Ticks() {}

    /** Rounds up to whole ticks. Negative times are 0. */
    public static int ofSeconds(double seconds) {
        return (int) Math.max(0, Math.min(Math.ceil(seconds * PER_SECOND), LONGEST));
    }

    /** Rounds up to whole ticks. */
    public static int ofMillis(int millis) {
        return (int) Math.floorDiv(millis * (long) PER_SECOND + 999, 1000L);
    }

    /** Rounds down, so that {@link #ofMillis} gives the ticks back. */
    public static int toMillis(int ticks) {
        return (int) Math.min(ticks * 1000L / PER_SECOND, Integer.MAX_VALUE);
    }
}
