package dev.fxreplay.cli.peer;

import java.util.concurrent.TimeUnit;

/** Bounds how fast one connection is read. A sender that is faster waits, by TCP's own flow control. */
final class Throttle {
    static final int MESSAGES_PER_SECOND = 20_000;
    static final int BYTES_PER_SECOND = 32 << 20;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    /** When all that was read would have been, at the permitted rate. It may be up to a second behind, for bursts. */
    private long paidUntil;

    Throttle(long nowNanos) {
        paidUntil = nowNanos - SECOND;
    }

    /** Counts a message, and returns the nanoseconds to wait before the next. */
    long delayAfter(int bytes, long nowNanos) {
        long cost = Math.max(SECOND / MESSAGES_PER_SECOND, bytes * SECOND / BYTES_PER_SECOND);
        paidUntil = Math.max(paidUntil - nowNanos, -SECOND) + nowNanos + cost;
        return Math.max(0, paidUntil - nowNanos);
    }
}
