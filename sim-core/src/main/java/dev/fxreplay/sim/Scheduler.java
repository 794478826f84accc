package dev.fxreplay.sim;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Runs, in each frame, only the hosts that have something due, in their order. Those due later wait in a timing wheel,
 * and those due now in a heap, so a frame costs what happens in it.
 */
final class Scheduler {
    static final int NEVER = Integer.MAX_VALUE;

    // The stages of one host's turn.
    static final int EARLY_ALARMS = 0;
    static final int TIMERS = 1;
    static final int LATE_ALARMS = 2;

    /** The globals run after all objects. */
    static final long GLOBALS_ORDER = Long.MAX_VALUE - 1;

    private static final long BETWEEN_FRAMES = Long.MAX_VALUE;
    private static final int WHEEL_SIZE = 2048;

    int frame;

    private final @Nullable Host[] wheel = new Host[WHEEL_SIZE];
    private final RunQueue dueNow = new RunQueue();

    /** The order of the host whose turn it is. Lower ones have had theirs, whether they had work or not. */
    private long cursor = BETWEEN_FRAMES;

    private int stage;

    void reset(int toFrame) {
        frame = toFrame;
        cursor = BETWEEN_FRAMES;
        dueNow.clear();
        Arrays.fill(wheel, null);
    }

    boolean isRunningTimersOf(Host host) {
        return host.order == cursor && stage == TIMERS;
    }

    /** The latest frame that has reached that stage of the host's turn. */
    int lastPass(Host host, int ofStage) {
        return host.order < cursor || (host.order == cursor && stage >= ofStage) ? frame : frame - 1;
    }

    /** Sees that the host gets a turn in that frame, or in the first after it that is still ahead. */
    void wake(Host host, int at) {
        if (at >= host.wakeFrame || host.wakeFrame == frame || host.isDropped()) {
            return;
        }
        int when = Math.max(at, host.order > cursor ? frame : frame + 1);
        cancel(host);
        host.wakeFrame = when;
        if (when == frame) {
            dueNow.add(host);
            return;
        }
        Host first = wheel[when % WHEEL_SIZE];
        host.nextInSlot = first;
        host.previousInSlot = null;
        if (first != null) {
            first.previousInSlot = host;
        }
        wheel[when % WHEEL_SIZE] = host;
    }

    /** Takes a host out of the wheel. One that is due now stays queued, and finds nothing to do. */
    void cancel(Host host) {
        if (host.wakeFrame > frame && host.wakeFrame != NEVER) {
            unlink(host);
            host.wakeFrame = NEVER;
        }
    }

    private void unlink(Host host) {
        if (host.previousInSlot == null) {
            wheel[host.wakeFrame % WHEEL_SIZE] = host.nextInSlot;
        } else {
            host.previousInSlot.nextInSlot = host.nextInSlot;
        }
        if (host.nextInSlot != null) {
            host.nextInSlot.previousInSlot = host.previousInSlot;
        }
    }

    boolean isIdleIn(int laterFrame) {
        return wheel[laterFrame % WHEEL_SIZE] == null;
    }

    /** Advances the frame counter and runs the objects. */
    void runObjects() {
        frame++;
        cursor = -1;
        for (Host host = wheel[frame % WHEEL_SIZE]; host != null; host = host.nextInSlot) {
            if (host.wakeFrame == frame) {
                unlink(host);
                dueNow.add(host);
            }
        }
        runBefore(GLOBALS_ORDER);
        cursor = GLOBALS_ORDER - 1;
    }

    void runGlobals() {
        runBefore(BETWEEN_FRAMES);
        cursor = BETWEEN_FRAMES;
    }

    private void runBefore(long order) {
        while (dueNow.hasBefore(order)) {
            run(dueNow.take());
        }
    }

    /** While a host runs, its wake frame is this frame, so {@link #wake} leaves it alone. */
    private void run(Host host) {
        cursor = host.order;
        stage = EARLY_ALARMS;
        if (host.alarmFrame <= frame) {
            host.ringAlarms(Alarm.Phase.BEFORE_EFFECTS, frame);
        }
        stage = TIMERS;
        host.effects().runTimers(frame);
        stage = LATE_ALARMS;
        if (host.alarmFrame <= frame) {
            host.ringAlarms(Alarm.Phase.AFTER_EFFECTS, frame);
        }
        host.wakeFrame = NEVER;
        wake(host, Math.min(host.effects().nextDue, host.alarmFrame));
    }
}
