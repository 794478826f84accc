package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of the older searches. A null place is anywhere, and 0 or null in the others is anything. */
record Filter(
        @Nullable Id id,
        @Nullable Box place,
        int ocf,
        @Nullable String action,
        @Nullable SimObject actionTarget,
        @Nullable Object container,
        int owner,
        @Nullable SimObject caller) {
    static final int ANY_CONTAINER = 123;
    static final int NO_CONTAINER = 124;
    static final int ANY_OWNER = -2;

    /** Up to this many, looking at each is quicker than asking the sectors. */
    private static final int FEW_OBJECTS = 32;

    private static final int FIRST_RADIUS = 32;
    private static final int LAST_RADIUS = 128;

    static Filter of(
            Context context,
            @Nullable Id id,
            Box box,
            int ocf,
            @Nullable String action,
            @Nullable SimObject actionTarget,
            @Nullable Object container,
            int owner) {
        boolean anywhere = (box.x() | box.y() | box.width() | box.height()) == 0;
        Box place = anywhere ? null : box.moved(Subject.x(context), Subject.y(context));
        return new Filter(
                id, place, ocf, "".equals(action) ? null : action, actionTarget, container, owner, context.self());
    }

    int count(World world) {
        if (place == null
                && ocf == 0
                && action == null
                && actionTarget == null
                && container == null
                && owner == ANY_OWNER) {
            boolean countsCaller = caller != null
                    && !caller.isDeleted()
                    && (id == null || caller.id().equals(id));
            return candidateCount(world) - (countsCaller ? 1 : 0);
        }
        if (place != null && isCrowded(world)) {
            int fitting = 0;
            for (SimObject object : atPlace(world, place)) {
                fitting += fits(object) ? 1 : 0;
            }
            return fitting;
        }
        int count = 0;
        for (SimObject object = Search.first(world, id); object != null; object = Search.next(object, id)) {
            count += isAtPlace(object) && fits(object) ? 1 : 0;
        }
        return count;
    }

    @Nullable
    SimObject find(World world, @Nullable SimObject after) {
        if (place != null && place.width() == -1 && place.height() == -1) {
            return nearest(world, place, after);
        } else if (place != null && isCrowded(world)) {
            SimObject first = null;
            for (SimObject object : atPlace(world, place)) {
                if (isAfter(object, after) && (first == null || isAfter(first, object)) && fits(object)) {
                    first = object;
                }
            }
            return first;
        }
        SimObject object = after == null ? Search.first(world, id) : Search.next(after, id);
        while (object != null && !(isAtPlace(object) && fits(object))) {
            object = Search.next(object, id);
        }
        return object;
    }

    private boolean isCrowded(World world) {
        return candidateCount(world) > FEW_OBJECTS;
    }

    private int candidateCount(World world) {
        return id == null ? world.objectCount() : world.objectCount(id);
    }

    /** Whether an object comes after another, if there is one, in the usual order. */
    private static boolean isAfter(SimObject object, @Nullable SimObject other) {
        return other == null || object.runOrder() < other.runOrder();
    }

    private List<SimObject> atPlace(World world, Box box) {
        if (box.width() != 0 || box.height() != 0) {
            return Sectors.of(world).search(Scan.inBox(box, id)).found();
        }
        List<SimObject> touching = Sectors.of(world).touching(new Box(box.x(), box.y(), 1, 1), id);
        touching.removeIf(object -> !isAtPlace(object));
        return touching;
    }

    /** Looks in ever wider circles, and then at all. Either way it costs a step for each object of the id. */
    private @Nullable SimObject nearest(World world, Box point, @Nullable SimObject after) {
        if (isCrowded(world)) {
            for (int radius = FIRST_RADIUS; radius <= LAST_RADIUS; radius *= 2) {
                SimObject found = nearestOf(Sectors.of(world).near(point.x(), point.y(), radius, id), point, after);
                if (found != null) {
                    world.charge(candidateCount(world));
                    return found;
                }
            }
        }
        List<SimObject> all = new ArrayList<>();
        for (SimObject object = Search.first(world, id); object != null; object = Search.next(object, id)) {
            all.add(object);
        }
        return nearestOf(all, point, after);
    }

    /** Equally near objects come in the usual order. */
    private @Nullable SimObject nearestOf(List<SimObject> objects, Box point, @Nullable SimObject after) {
        long passed = after == null ? -1 : Search.squaredDistance(after, point.x(), point.y());
        SimObject best = null;
        long bestDistance = Long.MAX_VALUE;
        for (SimObject object : objects) {
            long distance = Search.squaredDistance(object, point.x(), point.y());
            boolean ahead = distance > passed || (distance == passed && after != null && isAfter(object, after));
            boolean better =
                    distance < bestDistance || (distance == bestDistance && best != null && isAfter(best, object));
            if (ahead && better && fits(object)) {
                best = object;
                bestDistance = distance;
            }
        }
        return best;
    }

    private boolean isAtPlace(SimObject object) {
        if (place == null) {
            return true;
        }
        return (place.width() == 0 && place.height() == 0)
                ? Shapes.inWorld(object).contains(place.x(), place.y())
                : place.contains(object.x(), object.y());
    }

    private boolean fits(SimObject object) {
        return object != caller
                && (ocf == 0 || Ocf.has(object, ocf))
                && (owner == ANY_OWNER || object.get(ObjectFunctions.OWNER) == owner)
                && (container == null || isIn(Inventory.container(object)))
                && ((action == null && actionTarget == null) || acts(object));
    }

    private boolean isIn(@Nullable SimObject actual) {
        if (container instanceof SimObject wanted) {
            return actual == wanted;
        }
        return Conversions.intOrZero(container) != (actual == null ? ANY_CONTAINER : NO_CONTAINER);
    }

    private boolean acts(SimObject object) {
        if (!(object.ref(Actions.NAME) instanceof String current)) {
            return actionTarget == null && action != null && Actions.isIdleName(action);
        }
        return (action == null || action.equals(current))
                && (actionTarget == null
                        || object.get(Actions.TARGET) == actionTarget
                        || object.get(Actions.SECOND_TARGET) == actionTarget);
    }
}
