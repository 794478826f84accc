package dev.fxreplay.sim.links;

import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.Ticks;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.TypedField;
import java.util.Objects;

/**
 * Counts down while it runs, and then tells itself {@code Expired}. It is scheduled, so a running timer costs nothing.
 *
 * @param range each loading moves the time by a random amount of up to this many seconds either way
 */
public record Timer(float seconds, float range) implements AssetKind {
    /** The longest time and range, in seconds. */
    public static final int MAX_SECONDS = 1_000_000;

    /** Seconds left as of {@link #SINCE}. */
    private static final TypedField<Double> LEFT = TypedField.named("links.secondsLeft", Double.class);

    /** The latest frame that {@link #LEFT} accounts for, or -1 while stopped. */
    private static final IntField SINCE = IntField.named("links.runningSince", -1);

    static final Alarm EXPIRY = new Alarm("TimerExpiry", Alarm.Phase.BEFORE_EFFECTS, host -> {
        SimObject self = (SimObject) host;
        set(self, secondsLeft(self), false);
        Links.tell(self, Events.EXPIRED);
    });

    public Timer {
        if (!(seconds >= 0 && seconds <= MAX_SECONDS && range >= 0 && range <= MAX_SECONDS)) {
            throw new IllegalArgumentException("a timer's time and range are 0 to " + MAX_SECONDS + " seconds");
        }
    }

    public static boolean isRunning(SimObject timer) {
        return timer.get(SINCE) >= 0;
    }

    /** Up to a tick below 0 once it has expired. */
    public static double secondsLeft(SimObject timer) {
        int ticks = isRunning(timer) ? timer.lastPass(Alarm.Phase.BEFORE_EFFECTS) - timer.get(SINCE) : 0;
        return Objects.requireNonNullElse(timer.get(LEFT), 0.0) - ticks * Ticks.SECONDS;
    }

    @Override
    public void load(SimObject self) {
        long millis = Math.round(range * 1000.0);
        long shift = millis > 0 ? self.world().randomBelow(2 * millis) - millis : 0;
        set(self, seconds + shift / 1000.0, false);
    }

    @Override
    public void receive(SimObject self, Message message) {
        switch (message.event()) {
            case Events.RUN -> set(self, secondsLeft(self), true);
            case Events.STOP, Events.EXPIRED -> set(self, secondsLeft(self), false);
            case Events.RESET -> load(self);
            case Events.TIMER_SET -> set(self, message.parameter(0), isRunning(self));
            case Events.TIMER_ADD -> set(self, secondsLeft(self) + message.parameter(0), isRunning(self));
            default -> {}
        }
    }

    private static void set(SimObject self, double left, boolean running) {
        int now = self.lastPass(Alarm.Phase.BEFORE_EFFECTS);
        self.set(LEFT, left);
        self.set(SINCE, running ? now : -1);
        self.setAlarm(EXPIRY, running ? now + Math.max(1, Ticks.ofSeconds(left)) : 0);
    }
}
