package dev.fxreplay.script.engine;

import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an object is doing. Time and phase are counted from a frame, so only callbacks and endings cost anything. */
final class Actions {
    static final Field NAME = Field.named("action");
    static final TypedField<SimObject> TARGET = TypedField.named("action.target", SimObject.class);
    static final TypedField<SimObject> SECOND_TARGET = TypedField.named("action.target2", SimObject.class);
    static final IntField DATA = IntField.named("action.data");
    static final IntField DIR = IntField.named("dir");
    static final IntField COM_DIR = IntField.named("comDir");
    static final Alarm ALARM = new Alarm("Action", Alarm.Phase.BEFORE_EFFECTS, Actions::ring);

    private static final IntField SINCE = IntField.named("action.since");

    /** The phase that began at {@link #PHASE_SINCE}. */
    private static final IntField PHASE = IntField.named("action.phase");

    private static final IntField PHASE_SINCE = IntField.named("action.phaseSince");

    /** Why an action gives way to another. */
    enum Change {
        FINISHED,
        ABORTED,
        FORCED
    }

    private Actions() {}

    /** Null while idle. */
    static @Nullable Action current(SimObject object) {
        return object.ref(NAME) instanceof String name ? Kind.of(object).action(name) : null;
    }

    static @Nullable String procedure(SimObject object) {
        Action action = current(object);
        return action == null ? null : action.procedure;
    }

    static boolean isIdleName(String name) {
        return name.equals("Idle") || name.equals("ActIdle");
    }

    static int now(SimObject object) {
        return object.lastPass(Alarm.Phase.BEFORE_EFFECTS);
    }

    static int time(SimObject object) {
        return object.ref(NAME) == null ? 0 : now(object) - object.get(SINCE);
    }

    static int phase(SimObject object) {
        Action action = current(object);
        if (action == null || action.delay == 0) {
            return object.get(PHASE);
        }
        return action.phaseAfter(object.get(PHASE), (now(object) - object.get(PHASE_SINCE)) / action.delay);
    }

    /** How many frames the current phase has lasted. */
    static int phaseDelay(SimObject object) {
        Action action = current(object);
        return action == null || action.delay == 0 ? 0 : (now(object) - object.get(PHASE_SINCE)) % action.delay;
    }

    /** The next step comes when it would have. */
    static void setPhase(SimObject object, Action action, int phase) {
        beginPhase(object, action, phase, now(object) - phaseDelay(object));
    }

    private static void beginPhase(SimObject object, @Nullable Action action, int phase, int since) {
        boolean runs = action != null && action.delay != 0;
        object.set(PHASE, phase);
        object.set(PHASE_SINCE, runs ? since : 0);
        int due = 0;
        if (action != null && runs && !action.isSilent) {
            long steps = action.phaseCall != null ? 1 : action.stepsToEnd(phase);
            due = DefinitionTimer.later(since, steps * action.delay);
        }
        if (due != object.alarm(ALARM)) {
            object.setAlarm(ALARM, due);
        }
    }

    private static void ring(Host host) {
        SimObject object = (SimObject) host;
        Action action = current(object);
        if (action == null) {
            return;
        }
        beginPhase(object, action, phase(object), now(object));
        if (action.phaseCall != null) {
            action.phaseCall.call(object);
        }
        if (object.isDeleted() || phase(object) < action.length) {
            return;
        }
        if (action.holds) {
            beginPhase(object, current(object), action.length - 1, now(object));
        } else {
            start(object, Kind.of(object).action(action.next), null, null, Change.FINISHED);
        }
    }

    static boolean stop(SimObject object) {
        return start(object, (Action) null, null, null, Change.ABORTED);
    }

    static boolean start(SimObject object, String name) {
        return start(object, name, null, null, Change.ABORTED);
    }

    /** False if the object has no such action, or its current one excludes others. A null target keeps the old one. */
    static boolean start(
            SimObject object, String name, @Nullable SimObject target, @Nullable SimObject second, Change change) {
        if (isIdleName(name)) {
            return start(object, (Action) null, null, null, change);
        }
        Action action = Kind.of(object).action(name);
        return action != null && start(object, action, target, second, change);
    }

    private static boolean start(
            SimObject object,
            @Nullable Action wanted,
            @Nullable SimObject target,
            @Nullable SimObject second,
            Change change) {
        Action last = current(object);
        if (last != null && last.excludesOthers && change != Change.FORCED && wanted != last) {
            return false;
        }
        Action next = Size.isActive(object) ? wanted : null;
        int lastPhase = phase(object);
        if (next != last) {
            replace(object, last, next);
        }
        beginPhase(object, next, 0, now(object));
        if (target != null) {
            object.set(TARGET, target);
        }
        if (second != null) {
            object.set(SECOND_TARGET, second);
        }
        Ocf.refresh(object);
        Definition definition = object.definition();
        if (next != null && next.startCall != null) {
            next.startCall.call(object);
        }
        if (last != null && object.definition() == definition) {
            if (change == Change.FINISHED && last.endCall != null) {
                last.endCall.call(object);
            } else if (change == Change.ABORTED && last.abortCall != null) {
                last.abortCall.call(object, lastPhase);
            }
        }
        return true;
    }

    private static void replace(SimObject object, @Nullable Action last, @Nullable Action next) {
        object.setBits(NAME, next == null ? Values.NIL : next.name.key(), next == null ? null : next.name.name());
        object.set(SINCE, next == null ? 0 : now(object));
        String procedure = next == null ? null : next.procedure;
        if (!Objects.equals(procedure, last == null ? null : last.procedure)) {
            object.set(DATA, 0);
            Attachment.follow(object, Action.ATTACH.equals(procedure) || Action.CONNECT.equals(procedure));
        }
    }

    /** Does nothing if the action has no such direction. */
    static void turn(SimObject object, int dir) {
        Action action = current(object);
        if (action != null && dir >= 0 && dir < action.directions) {
            if (dir != object.get(DIR) && !action.turnAction.isEmpty()) {
                start(object, action.turnAction);
            }
            object.set(DIR, dir);
        }
    }
}
