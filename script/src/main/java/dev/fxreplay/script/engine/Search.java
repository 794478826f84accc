package dev.fxreplay.script.engine;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds objects in the game's order, which is the reverse of the order in which they run. */
final class Search {
    /** The game keeps objects in squares of this size, and a search of an area goes through them row by row. */
    private static final int SECTOR = 50;

    /** Low objects count as this high for the squares that they touch. */
    private static final int LEAST_HEIGHT = 18;

    private Search() {}

    /** Of any id if that is null. */
    static @Nullable SimObject first(World world, @Nullable Id id) {
        return id == null ? world.lastObject() : world.lastObjectBefore(id, Long.MAX_VALUE);
    }

    /** It is safe to create and delete objects between steps. */
    static @Nullable SimObject next(SimObject object, @Nullable Id id) {
        object.world().charge(1);
        if (id != null) {
            return object.world().lastObjectBefore(id, object.runOrder());
        }
        SimObject next = object.earlier();
        while (next != null && next.isDeleted()) {
            next = next.earlier();
        }
        return next;
    }

    /** The first {@code limit} objects that meet the criterion. */
    static List<SimObject> find(World world, Criterion criterion, int limit) {
        List<SimObject> found = new ArrayList<>();
        Box area = criterion.area();
        if (area != null) {
            for (SimObject object : candidates(world, criterion, area)) {
                if (found.size() < limit
                        && !object.isDeleted()
                        && criterion.test().test(object)) {
                    found.add(object);
                }
            }
        } else {
            Id id = criterion.id();
            for (SimObject object = first(world, id);
                    object != null && found.size() < limit;
                    object = next(object, id)) {
                if (criterion.test().test(object) && !object.isDeleted()) {
                    found.add(object);
                }
            }
        }
        found.removeIf(SimObject::isDeleted);
        return found;
    }

    private static List<SimObject> candidates(World world, Criterion criterion, Box area) {
        List<SimObject> near = new ArrayList<>();
        Id id = criterion.id();
        for (SimObject object = first(world, id); object != null; object = next(object, id)) {
            if (criterion.byShape() ? touches(object, area) : area.contains(object.get(Body.X), object.get(Body.Y))) {
                near.add(object);
            }
        }
        near.sort(Comparator.comparingInt(object -> criterion.byShape()
                ? firstSector(Shapes.inWorld(object), area)
                : sector(object.get(Body.X), object.get(Body.Y))));
        return near;
    }

    private static boolean touches(SimObject object, Box area) {
        Box shape = Shapes.inWorld(object);
        return shape.x() < area.right()
                && area.x() <= shape.right()
                && shape.y() < area.bottom()
                && area.y() <= shape.bottom();
    }

    private static int firstSector(Box shape, Box area) {
        int top = Math.min(shape.y(), shape.bottom() - LEAST_HEIGHT);
        return sector(Math.max(0, Math.max(shape.x(), area.x())), Math.max(0, Math.max(top, area.y())));
    }

    /** Everything outside the landscape comes last. */
    private static int sector(int x, int y) {
        int size = LandscapeFunctions.SIZE;
        return x < 0 || y < 0 || x >= size || y >= size ? Integer.MAX_VALUE : y / SECTOR * size + x / SECTOR;
    }

    static int squaredDistance(SimObject object, int x, int y) {
        int dx = object.get(Body.X) - x;
        int dy = object.get(Body.Y) - y;
        return dx * dx + dy * dy;
    }
}
