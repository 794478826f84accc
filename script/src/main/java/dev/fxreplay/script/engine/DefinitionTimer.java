package dev.fxreplay.script.engine;

import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.IntField;

/** The {@code TimerCall} of DefCore.txt. Each object counts from its own creation. */
final class DefinitionTimer {
    static final Alarm ALARM = new Alarm("DefinitionTimer", Alarm.Phase.AFTER_EFFECTS, DefinitionTimer::ring);

    /** A frame at which the count was 0. It runs without a TimerCall too, which shows after ChangeDef. */
    private static final IntField SINCE = IntField.named("timerSince");

    private DefinitionTimer() {}

    static void start(SimObject object, Kind kind) {
        countFrom(object, kind, now(object));
    }

    static void change(SimObject object, Kind from, Kind to) {
        int count = (now(object) - object.get(SINCE)) % from.timer;
        countFrom(object, to, now(object) - Math.min(count, to.timer - 1));
    }

    private static void countFrom(SimObject object, Kind kind, int frame) {
        object.set(SINCE, frame);
        if (kind.timerCall != null || object.alarm(ALARM) != 0) {
            object.setAlarm(ALARM, kind.timerCall == null ? 0 : later(frame, kind.timer));
        }
    }

    /** Saturates: content uses huge delays for "never". */
    static int later(int frame, long delay) {
        return (int) Math.min(frame + delay, Integer.MAX_VALUE);
    }

    private static int now(SimObject object) {
        return object.lastPass(Alarm.Phase.AFTER_EFFECTS);
    }

    private static void ring(Host host) {
        SimObject object = (SimObject) host;
        Kind kind = Kind.of(object);
        if (kind.timerCall != null) {
            object.setAlarm(ALARM, later(now(object), kind.timer));
            kind.timerCall.call(object);
        }
    }
}
