package dev.fxreplay.script.engine;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.IntField;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** How much of an object there is, which the game calls Con, and the mass that follows from it. */
final class Size {
    static final int FULL = 100_000;

    /** What a script has added to the definition's mass. */
    static final IntField OWN_MASS = IntField.named("ownMass");

    private Size() {}

    static int percent(SimObject object) {
        return object.get(CoreFields.CON) / (FULL / 100);
    }

    static boolean isFull(SimObject object) {
        return object.get(CoreFields.CON) >= FULL;
    }

    /** Whether it is complete enough for actions and contents. */
    static boolean isActive(SimObject object) {
        return isFull(object) || Kind.of(object).activeWhenIncomplete;
    }

    /** Its bottom edge stays where it is, and at 0 it is deleted. */
    static void change(SimObject object, int amount, boolean isNew) {
        Kind kind = Kind.of(object);
        Box shape = Shapes.of(object);
        int bottom = object.y() + shape.bottom();
        int percent = percent(object);
        boolean wasFull = isFull(object);
        long size = Math.max(0, (long) object.get(CoreFields.CON) + amount);
        object.set(CoreFields.CON, (int) Math.min(size, kind.oversize ? Integer.MAX_VALUE : FULL));
        Ocf.refresh(object);
        if (percent != percent(object) || isFull(object) || size == 0) {
            Shapes.reset(object);
            Components.resize(object, amount);
            if (!isActive(object)) {
                Inventory.empty(object, Inventory.container(object));
                Actions.stop(object);
            }
        }
        Box grown = Shapes.of(object);
        boolean reshaped = grown.y() != shape.y() || grown.height() != shape.height();
        if (reshaped && (isNew || object.get(Motion.ROTATION) == 0)) {
            Motion.place(object, object.x(), bottom - grown.bottom());
        }
        Life.wake(object);
        if (!wasFull && isFull(object)) {
            complete(object);
        }
        if (object.get(CoreFields.CON) <= 0 && !object.isDeleted()) {
            object.delete();
        }
    }

    static void complete(SimObject object) {
        Hook.COMPLETION.call(object);
        Hook.INITIALIZE.call(object);
    }

    /** With everything inside it. */
    static int mass(SimObject object) {
        int total = 0;
        Deque<SimObject> pending = new ArrayDeque<>(List.of(object));
        while (!pending.isEmpty()) {
            SimObject next = pending.pop();
            Kind kind = Kind.of(next);
            total += (int) Math.max(1, (long) (kind.mass + next.get(OWN_MASS)) * next.get(CoreFields.CON) / FULL);
            if (Inventory.first(next) != null && !kind.has("NoComponentMass")) {
                pending.addAll(Inventory.all(next));
            }
        }
        return total;
    }
}
