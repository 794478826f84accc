package dev.fxreplay.sim;

/** Runs, in each frame, only the hosts that have something due, in their order: a frame costs what happens in it. */
final class Scheduler {
    static final int NEVER = Integer.MAX_VALUE;

    // The stages of one host's turn.
    static final int EARLY_ALARMS = 0;
    static final int TIMERS = 1;
    static final int LATE_ALARMS = 2;

    /** The globals run after all objects. */
    static final long GLOBALS_ORDER = Long.MAX_VALUE - 1;

    private static final long BETWEEN_FRAMES = Long.MAX_VALUE;

    int frame;

    private final Timetable timetable = new Timetable();

    /** The order of the host whose turn it is. Lower ones have had theirs, whether they had work or not. */
    private long cursor = BETWEEN_FRAMES;

    private int stage;

    void reset(int toFrame) {
        frame = toFrame;
        cursor = BETWEEN_FRAMES;
        timetable.clear();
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
            timetable.addNow(host);
        } else {
            timetable.addLater(host);
        }
    }

    /** Takes back a later turn. A host that is due now stays queued, and finds nothing to do. */
    void cancel(Host host) {
        if (host.wakeFrame > frame && host.wakeFrame != NEVER) {
            timetable.removeLater(host);
            host.wakeFrame = NEVER;
        }
    }

    /** Notes that a host, which is not due now, has a new place in the run order. */
    void reorder(Host host) {
        int at = host.wakeFrame;
        cancel(host);
        host.ticket = 0;
        wake(host, at);
    }

    boolean isIdleIn(int laterFrame) {
        return timetable.isIdleIn(laterFrame);
    }

    /** Advances the frame counter and runs the objects. */
    void runObjects() {
        frame++;
        cursor = -1;
        timetable.begin(frame);
        runBefore(GLOBALS_ORDER);
        cursor = GLOBALS_ORDER - 1;
    }

    void runGlobals() {
        runBefore(BETWEEN_FRAMES);
        cursor = BETWEEN_FRAMES;
    }

    private void runBefore(long order) {
        while (true) {
            Host host = timetable.takeBefore(order);
            if (host == null) {
                return;
            }
            run(host);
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
