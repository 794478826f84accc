package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4D_Living;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_Object;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_Vehicle;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.SimObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An explosion at a place. It reaches only the objects of its own layer. */
record Blast(
        Context context,
        int x,
        int y,
        int level,
        int player,
        @Nullable SimObject layer) {
    private static final int CORE_RADIUS = 5;
    private static final int LOOSE = C4D_Living | C4D_Object | C4D_Vehicle;

    /** Inside a container, or in the open if that is null. */
    void strike(@Nullable SimObject container) {
        if (container == null) {
            Box core = new Box(x - CORE_RADIUS, y - CORE_RADIUS, 2 * CORE_RADIUS, 2 * CORE_RADIUS);
            blastAll(inTheOpen(
                    Sectors.of(context.world()).touching(core, null),
                    object -> Shapes.inWorld(object).overlaps(core)));
            shockwave();
        } else if (!container.isDeleted() && isOnLayer(container)) {
            container.blast(level, player);
            blastAll(Inventory.all(container).stream().filter(this::isOnLayer).toList());
        }
    }

    private boolean isOnLayer(SimObject object) {
        return object.get(ObjectFunctions.LAYER) == layer;
    }

    private List<SimObject> inTheOpen(List<SimObject> objects, Predicate<SimObject> test) {
        List<SimObject> kept = new ArrayList<>();
        for (SimObject object : objects) {
            if (Inventory.container(object) == null && isOnLayer(object) && test.test(object)) {
                kept.add(object);
            }
        }
        return kept;
    }

    private void blastAll(List<SimObject> objects) {
        for (SimObject object : objects) {
            if (!object.isDeleted()) {
                object.blast(level, player);
            }
        }
    }

    private void shockwave() {
        int radius = Math.abs(level);
        List<SimObject> objects = inTheOpen(
                Sectors.of(context.world())
                        .search(Scan.inCircle(x, y, radius, null))
                        .found(),
                this::isShaken);
        // The more objects there are, the less each gets.
        int force = MathFunctions.Sqrt(context, 2 * level * level / MathFunctions.bound(objects.size(), 2, 12));
        for (SimObject object : objects) {
            if (!object.isDeleted() && !new Hook("OnShockwaveHit").ask(object, level, x, y)) {
                if (Life.isLiving(object)) {
                    object.doEnergy(SimObject.energyOf(-level / 2), DamageCause.ENERGY_BLAST.code(), player);
                    object.doDamage(level / 2, DamageCause.DAMAGE_BLAST.code(), player);
                }
                push(object, force);
            }
        }
    }

    private boolean isShaken(SimObject object) {
        Kind kind = Kind.of(object);
        int category = object.category();
        long distance = Search.squaredDistance(object, x, y);
        boolean anchored = (category & C4D_Vehicle) != 0 || "FLOAT".equals(Actions.procedure(object));
        boolean justThrown =
                (category & C4D_Object) != 0 && (distance == 0 || Fixed.scale(object.get(Body.SPEED_Y), 10) > 5);
        return ((category & LOOSE) != 0 || new Hook("CanBeHitByShockwaves").ask(object))
                && !kind.has("HorizontalFix")
                && (!anchored || kind.number("Grab") == 1)
                && !justThrown;
    }

    /** Sideways and upwards, the harder the nearer and lighter it is. */
    private void push(SimObject object, int force) {
        int inertia = Life.isLiving(object)
                ? MathFunctions.bound(Size.mass(object) * 2 / 25, 4, 8)
                : MathFunctions.bound(Size.mass(object) / 10, 4, 20);
        int dx = object.x() - x;
        int dy = object.y() - y;
        int divisor = Math.max(level, 1) * inertia;
        int xDir = Integer.signum(dx) * Fixed.of((level - Math.abs(dx)) * force, divisor);
        Motion.fling(object, xDir, Fixed.of((Math.abs(dy) - level) * force, divisor), true, player);
    }
}
