package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4D_StaticBack;

import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Objects inside objects. Each container's contents are a list linked through fields, so a change costs few writes. */
final class Inventory {
    private static final Field CONTAINER = Field.named("container");
    private static final Field FIRST = Field.named("contents.first");
    private static final Field NEXT = Field.named("contents.next");
    private static final Field PREVIOUS = Field.named("contents.previous");

    private static final Hook REJECT_ENTRANCE = new Hook("RejectEntrance");
    private static final Hook REJECT_COLLECT = new Hook("RejectCollect");
    private static final Hook COLLECTION = new Hook("Collection2");
    private static final Hook ENTRANCE = new Hook("Entrance");
    private static final Hook EJECTION = new Hook("Ejection");
    private static final Hook DEPARTURE = new Hook("Departure");

    private Inventory() {}

    static @Nullable SimObject container(SimObject object) {
        return object.ref(CONTAINER) instanceof SimObject container && !container.isDeleted() ? container : null;
    }

    static @Nullable SimObject first(SimObject container) {
        return (SimObject) container.ref(FIRST);
    }

    static @Nullable SimObject next(SimObject item) {
        item.world().charge(1);
        return (SimObject) item.ref(NEXT);
    }

    static List<SimObject> all(SimObject container) {
        List<SimObject> items = new ArrayList<>();
        for (SimObject item = first(container); item != null; item = next(item)) {
            items.add(item);
        }
        return items;
    }

    /** Of any id if that is null. */
    static int count(SimObject container, @Nullable Id id) {
        int count = 0;
        for (SimObject item = first(container); item != null; item = next(item)) {
            count += id == null || item.id().equals(id) ? 1 : 0;
        }
        return count;
    }

    /** The first item that has that id, or the first that does not. */
    static @Nullable SimObject find(SimObject container, @Nullable Id id, boolean wanted) {
        SimObject item = first(container);
        while (item != null && item.id().equals(id) != wanted) {
            item = next(item);
        }
        return item;
    }

    static @Nullable SimObject create(SimObject container, @Nullable Id id) {
        // The game creates contents at this spot, where their Initialize sees them.
        SimObject item =
                ObjectFunctions.create(container.world(), id, 50, 50, container.get(ObjectFunctions.OWNER), container);
        if (item != null && !enter(item, container)) {
            item.delete();
        }
        return item == null || item.isDeleted() ? null : item;
    }

    static boolean enter(SimObject object, @Nullable SimObject container) {
        return container != null && mayEnter(object, container) && moveInto(object, container, true);
    }

    /** As {@link #enter}, but the container is asked too. */
    static boolean collect(SimObject object, SimObject container) {
        return mayEnter(object, container)
                && !REJECT_COLLECT.ask(container, object.id(), object)
                && moveInto(object, container, true);
    }

    static boolean mayEnter(SimObject object, SimObject container) {
        return object != container && !REJECT_ENTRANCE.ask(object, container) && !holds(object, container);
    }

    /** Whether the first holds the second, however deep. */
    private static boolean holds(SimObject holder, SimObject held) {
        for (SimObject outer = container(held); outer != null; outer = container(outer)) {
            held.world().charge(1);
            if (outer == holder) {
                return true;
            }
        }
        return false;
    }

    static boolean moveInto(SimObject object, SimObject container, boolean announce) {
        if (container(object) != null && !exit(object)) {
            return false;
        }
        // Callbacks have run since the caller looked.
        if (object.isDeleted() || container.isDeleted() || holds(object, container)) {
            return false;
        }
        unlink(object);
        link(object, container, placeFor(object, container));
        if (!object.isAlive() || !Life.isLiving(object)) {
            object.set(CoreFields.CONTROLLER, container.get(CoreFields.CONTROLLER));
        }
        Motion.joinContainer(object);
        moved(object, container);
        if (announce) {
            COLLECTION.call(container, object);
            if (container(object) != null && !container.isDeleted()) {
                ENTRANCE.call(object, container(object));
            }
        }
        return true;
    }

    static boolean exit(SimObject object) {
        return exit(object, object.x(), object.y(), 0);
    }

    static boolean exit(SimObject object, int x, int y, int rotation) {
        SimObject container = leave(object, x, y, rotation);
        return container != null && announceExit(object, container);
    }

    /** Puts it outside, at rest and without callbacks. Returns its container, or null if it had none. */
    static @Nullable SimObject leave(SimObject object, int x, int y, int rotation) {
        SimObject container = unlink(object);
        if (container != null) {
            Motion.placeWithinBounds(object, x, y);
            Motion.setSpeed(object, 0, 0);
            object.set(Motion.ROTATION, rotation);
            object.set(Motion.R_DIR, 0);
            moved(object, container);
        }
        return container;
    }

    /** False if a callback has put it into something again. */
    static boolean announceExit(SimObject object, SimObject container) {
        EJECTION.call(container, object);
        DEPARTURE.call(object, container);
        return container(object) == null;
    }

    private static void moved(SimObject object, SimObject container) {
        MenuFunctions.close(object);
        Shapes.reset(object);
        Ocf.refresh(object);
        Ocf.refresh(container);
        Life.wake(object);
    }

    /** Moves all contents into another container, or outside if that is null or refuses. */
    static void empty(SimObject container, @Nullable SimObject into) {
        for (SimObject item = first(container); item != null; item = first(container)) {
            if (!enter(item, into) && item.ref(CONTAINER) == container) {
                exit(item);
            }
        }
    }

    /** Takes a deleted object out of its container, and deletes or ejects what it held. */
    static void dissolve(SimObject object, boolean eject) {
        unlink(object);
        for (SimObject item = first(object); item != null; item = first(object)) {
            if (eject) {
                exit(item, object.x(), object.y(), 0);
            } else {
                unlink(item);
                item.delete();
            }
        }
    }

    /** Moves the first item to the end. */
    static void scroll(SimObject container) {
        SimObject item = first(container);
        if (item != null) {
            unlink(item);
            link(item, container, last(container));
        }
    }

    /** Turns the list like a ring until that item is first. */
    static void bringToFront(SimObject container, SimObject item) {
        SimObject head = first(container);
        SimObject tail = last(container);
        if (head != null && tail != null && item.ref(PREVIOUS) instanceof SimObject before) {
            before.set(NEXT, null);
            item.set(PREVIOUS, null);
            tail.set(NEXT, head);
            head.set(PREVIOUS, tail);
            container.set(FIRST, item);
        }
    }

    private static @Nullable SimObject last(SimObject container) {
        SimObject last = null;
        for (SimObject item = first(container); item != null; item = next(item)) {
            last = item;
        }
        return last;
    }

    /** The item to go behind, or null for the front: before the others of its id, or else first in its category. */
    private static @Nullable SimObject placeFor(SimObject object, SimObject container) {
        if (object.get(CoreFields.UNSORTED) || Kind.of(object).isLine) {
            return last(container);
        }
        int tier = object.category() & Definition.SORT_BITS;
        boolean grouped = (tier & C4D_StaticBack) == 0;
        SimObject previous = null;
        SimObject beforeTier = null;
        boolean reachedTier = false;
        for (SimObject item = first(container); item != null && (grouped || !reachedTier); item = next(item)) {
            int itemTier = item.category() & Definition.SORT_BITS;
            if (item.get(CoreFields.UNSORTED)) {
                continue;
            } else if (grouped && itemTier == tier && item.id().equals(object.id())) {
                return previous;
            }
            reachedTier |= itemTier <= tier;
            beforeTier = reachedTier ? beforeTier : item;
            previous = item;
        }
        return beforeTier;
    }

    private static void link(SimObject object, SimObject container, @Nullable SimObject previous) {
        SimObject following = previous == null ? first(container) : next(previous);
        object.set(CONTAINER, container);
        join(container, previous, object);
        join(container, object, following);
    }

    /** Returns the container, also if it is deleted. */
    private static @Nullable SimObject unlink(SimObject object) {
        if (!(object.ref(CONTAINER) instanceof SimObject container)) {
            return null;
        }
        join(container, (SimObject) object.ref(PREVIOUS), next(object));
        object.set(CONTAINER, null);
        object.set(PREVIOUS, null);
        object.set(NEXT, null);
        return container;
    }

    private static void join(SimObject container, @Nullable SimObject before, @Nullable SimObject after) {
        if (before == null) {
            container.set(FIRST, after);
        } else {
            before.set(NEXT, after);
        }
        if (after != null) {
            after.set(PREVIOUS, before);
        }
    }
}
