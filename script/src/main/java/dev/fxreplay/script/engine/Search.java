package dev.fxreplay.script.engine;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Id;
import org.jspecify.annotations.Nullable;

/** Walks objects in the order of the game's searches, which is the reverse of the order in which they run. */
final class Search {
    private Search() {}

    /** Of any id if that is null. */
    static @Nullable SimObject first(World world, @Nullable Id id) {
        return id == null ? world.lastObject() : world.lastObjectBefore(id, Long.MAX_VALUE);
    }

    /** It is safe to create and delete objects between steps. */
    static @Nullable SimObject next(SimObject object, @Nullable Id id) {
        object.world().charge(1);
        SimObject next = object.earlier();
        while (next != null && next.isDeleted()) {
            next = next.earlier();
        }
        // Objects of one id are usually neighbours.
        return id == null || next == null || next.id().equals(id)
                ? next
                : object.world().lastObjectBefore(id, object.runOrder());
    }

    static long squaredDistance(SimObject object, int x, int y) {
        long dx = (long) object.x() - x;
        long dy = (long) object.y() - y;
        return dx * dx + dy * dy;
    }
}
