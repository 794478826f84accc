package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.DIR_Left;
import static dev.fxreplay.script.engine.ObjectConstants.DIR_Right;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Alive;

import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.IntField;

/** Position and speed. They are plain state: nothing moves by itself, but contents follow their container. */
final class Motion {
    static final IntField ROTATION = IntField.named("rotation");

    /** In degrees a frame, as a {@link Fixed} number like the other speeds. */
    static final IntField R_DIR = IntField.named("rDir");

    static final Alarm ALARM = new Alarm("FollowContainer", Alarm.Phase.BEFORE_EFFECTS, Motion::ring);

    private static final Hook ON_ACTION_JUMP = new Hook("OnActionJump");
    private static final int BOUND_BY_SIDES = 1;
    private static final int BOUND_BY_TOP = 2;
    private static final int BOUND_BY_BOTTOM = 4;

    private Motion() {}

    static void place(SimObject object, int x, int y) {
        change(object, Body.X, x, Body.Y, y);
    }

    static void setSpeed(SimObject object, int xDir, int yDir) {
        change(object, Body.SPEED_X, xDir, Body.SPEED_Y, yDir);
    }

    private static void change(SimObject object, IntField first, int firstValue, IntField second, int secondValue) {
        if (object.get(first) == firstValue && object.get(second) == secondValue) {
            return;
        }
        object.set(first, firstValue);
        object.set(second, secondValue);
        followSoon(object);
        for (SimObject item = Inventory.first(object); item != null; item = Inventory.next(item)) {
            followSoon(item);
        }
    }

    private static void followSoon(SimObject object) {
        SimObject container = Inventory.container(object);
        if (container != null && object.alarm(ALARM) == 0 && !movesWith(object, container)) {
            object.setAlarm(ALARM, Actions.now(object) + 1);
        }
    }

    private static boolean movesWith(SimObject a, SimObject b) {
        return a.x() == b.x()
                && a.y() == b.y()
                && a.get(Body.SPEED_X) == b.get(Body.SPEED_X)
                && a.get(Body.SPEED_Y) == b.get(Body.SPEED_Y);
    }

    private static void ring(Host host) {
        joinContainer((SimObject) host);
    }

    static void joinContainer(SimObject object) {
        SimObject container = Inventory.container(object);
        if (container == null || movesWith(object, container)) {
            return;
        }
        object.set(Body.X, container.x());
        object.set(Body.Y, container.y());
        object.set(Body.SPEED_X, container.get(Body.SPEED_X));
        object.set(Body.SPEED_Y, container.get(Body.SPEED_Y));
        for (SimObject item = Inventory.first(object); item != null; item = Inventory.next(item)) {
            followSoon(item);
        }
    }

    /** Places it, but inside those borders of the landscape that its definition heeds. */
    static void placeWithinBounds(SimObject object, int x, int y) {
        int borders = Kind.of(object).number("BorderBound");
        Box shape = Shapes.of(object);
        int size = LandscapeFunctions.SIZE;
        int boundX = (borders & BOUND_BY_SIDES) == 0 ? x : Math.min(Math.max(x, -shape.x()), size + shape.x());
        int boundY = (borders & BOUND_BY_TOP) == 0 ? y : Math.max(y, -shape.y());
        place(object, boundX, (borders & BOUND_BY_BOTTOM) == 0 ? boundY : Math.min(boundY, size + shape.y()));
    }

    /** Sends it tumbling or jumping if it has such an action. */
    static void fling(SimObject object, int xDir, int yDir, boolean addSpeed, int player) {
        if (Ocf.has(object, OCF_Alive)) {
            object.blame(player);
        } else if (Inventory.container(object) == null) {
            object.set(CoreFields.CONTROLLER, player);
        }
        int x = addSpeed ? xDir + object.get(Body.SPEED_X) / 2 : xDir;
        int y = addSpeed ? yDir + object.get(Body.SPEED_Y) / 2 : yDir;
        if (!tumble(object, x < 0 ? DIR_Right : DIR_Left, x, y) && !jump(object, x, y, false)) {
            setSpeed(object, x, y);
        }
    }

    static boolean tumble(SimObject object, int dir, int xDir, int yDir) {
        if (!Actions.start(object, "Tumble")) {
            return false;
        }
        Actions.turn(object, dir);
        setSpeed(object, xDir, yDir);
        return true;
    }

    static boolean jump(SimObject object, int xDir, int yDir, boolean willingly) {
        if (ON_ACTION_JUMP.ask(object, Fixed.scale(xDir, 100), Fixed.scale(yDir, 100), willingly)) {
            return true;
        }
        if (!Actions.start(object, "Jump")) {
            return false;
        }
        setSpeed(object, xDir, yDir);
        return true;
    }
}
