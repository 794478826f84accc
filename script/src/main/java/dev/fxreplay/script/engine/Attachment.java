package dev.fxreplay.script.engine;

import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import org.jspecify.annotations.Nullable;

/** Keeps an object whose action has the procedure ATTACH at its target, and breaks a line that loses an end. */
final class Attachment {
    static final Alarm ALARM = new Alarm("Attach", Alarm.Phase.BEFORE_EFFECTS, Attachment::ring);

    private static final Hook TARGET_LOST = new Hook("AttachTargetLost");

    private static final Hook LINE_BREAK = new Hook("LineBreak");

    private Attachment() {}

    static boolean isAttached(SimObject object) {
        return Action.ATTACH.equals(Actions.procedure(object));
    }

    static void follow(SimObject object, boolean attached) {
        if (attached || object.alarm(ALARM) != 0) {
            object.setAlarm(ALARM, attached ? Actions.now(object) + 1 : 0);
        }
    }

    static void cancel(SimObject object) {
        if (isAttached(object)) {
            Actions.stop(object);
        }
    }

    static void dropAllFrom(SimObject target) {
        for (SimObject other = Search.first(target.world(), null); other != null; other = Search.next(other, null)) {
            // An attached object always has its alarm set, which is quicker to see.
            if (other.hasAlarm()
                    && (other.get(Actions.TARGET) == target || other.get(Actions.SECOND_TARGET) == target)) {
                cancel(other);
            }
        }
    }

    private static void ring(Host host) {
        SimObject object = (SimObject) host;
        follow(object, true);
        if (isAttached(object)) {
            stayAtTarget(object);
        } else if (!isWhole(object.get(Actions.TARGET)) || !isWhole(object.get(Actions.SECOND_TARGET))) {
            LINE_BREAK.call(object, true);
            if (!object.isDeleted()) {
                object.delete();
            }
        }
    }

    private static boolean isWhole(@Nullable SimObject end) {
        return end != null && Size.isFull(end);
    }

    private static void stayAtTarget(SimObject object) {
        SimObject target = object.get(Actions.TARGET);
        if (target != null && !Size.isActive(target)) {
            Actions.stop(object);
            return;
        }
        if (target != null && Inventory.container(target) != Inventory.container(object)) {
            if (Inventory.container(target) != null) {
                Inventory.enter(object, Inventory.container(target));
            } else {
                Inventory.exit(object, object.x(), object.y(), object.get(Motion.ROTATION));
            }
            target = object.get(Actions.TARGET);
        }
        if (target == null) {
            Actions.stop(object);
            TARGET_LOST.call(object);
            return;
        }
        if (Inventory.container(object) != null) {
            Motion.joinContainer(object);
            return;
        }
        // The action data names one vertex of each.
        Vertex anchor = Shapes.vertex(target, object.get(Actions.DATA) & 255);
        Vertex own = Shapes.vertex(object, object.get(Actions.DATA) >> 8);
        Motion.place(object, target.x() + anchor.x() - own.x(), target.y() + anchor.y() - own.y());
        Motion.setSpeed(object, 0, 0);
    }
}
