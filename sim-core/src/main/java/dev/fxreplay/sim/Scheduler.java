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
    final Wheel wheel = new Wheel();
    private final Turns turns = new Turns();

    /** The order of the host whose turn it is. Lower ones have had theirs, whether they had work or not. */
    private long cursor = BETWEEN_FRAMES;

    private int stage;

    void reset(int toFrame) {
        frame = toFrame;
        cursor = BETWEEN_FRAMES;
        wheel.clear();
        turns.clear();
    }

    boolean isRunningTimersOf(Host host) {
        return host.order == cursor && stage == TIMERS;
    }

    /** The latest frame that has reached that stage of the host's turn. */
    int lastPass(Host host, int ofStage) {
        return host.order < cursor || (host.order == cursor && stage >= ofStage) ? frame : frame - 1;
    }

    /** Sees that the host gets a turn for its earliest alarm: in that frame, or the first after it that is still ahead. */
    void bookAlarms(Host host) {
        if (!host.isDropped()) {
            book(host, Math.max(host.alarmFrame, host.order > cursor ? frame : frame + 1), 0);
        }
    }

    /** As {@link Wheel#book}, but also for this frame, in which the entity's place must be still ahead. */
    void book(Entity entity, long at, int period) {
        wheel.book(entity, at == frame ? Wheel.after(frame, period) : at, period);
        if (at == frame) {
            makeDue(entity);
        }
    }

    void makeDue(Entity entity) {
        Host host = entity instanceof Effect effect ? effect.stack.markDue(effect) : (Host) entity;
        if (host.order > cursor) {
            turns.add(host);
        }
    }

    /** Advances the frame counter and runs the objects. */
    void runObjects() {
        frame++;
        cursor = -1;
        turns.sortTicketsIfItPays();
        wheel.turnTo(frame, this);
        runBefore(GLOBALS_ORDER);
        cursor = GLOBALS_ORDER - 1;
    }

    void runGlobals() {
        runBefore(BETWEEN_FRAMES);
        cursor = BETWEEN_FRAMES;
    }

    private void runBefore(long order) {
        while (true) {
            Host host = turns.takeBefore(order);
            if (host == null) {
                return;
            }
            run(host);
        }
    }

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
            bookAlarms(host);
        }
    }
}
