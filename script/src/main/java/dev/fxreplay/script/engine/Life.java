package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4D_EnergyHolder;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_Living;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_StaticBack;

import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.IntField;

/** Slow changes: growth, breathing, mana from a container, and the drain of what does not live. */
final class Life {
    static final IntField BREATH = IntField.named("breath");
    static final IntField MAGIC_ENERGY = IntField.named("magicEnergy");
    static final Alarm ALARM = new Alarm("Life", Alarm.Phase.AFTER_EFFECTS, Life::ring);

    private static final Hook DEEP_BREATH = new Hook("DeepBreath");
    private static final int GROWTH_FRAMES = 35;
    private static final int MANA_FRAMES = 3;
    private static final int BREATH_FRAMES = 5;
    private static final int DRAIN_FRAMES = 10;

    private static final int MOST_BREATH = 100_000;

    private Life() {}

    /** Call after any change that may have given the object something to do here. */
    static void wake(SimObject object) {
        Kind kind = Kind.of(object);
        int now = object.lastPass(Alarm.Phase.AFTER_EFFECTS);
        int next = Math.min(
                Math.min(
                        next(grows(object, kind), now, GROWTH_FRAMES), next(manaOnOffer(object) > 0, now, MANA_FRAMES)),
                Math.min(
                        next(lacksBreath(object, kind), now, BREATH_FRAMES),
                        next(drains(object, kind), now, DRAIN_FRAMES)));
        if (next != Integer.MAX_VALUE) {
            object.setAlarm(ALARM, next);
        }
    }

    private static int next(boolean needed, int now, int period) {
        return needed ? (now / period + 1) * period : Integer.MAX_VALUE;
    }

    private static void ring(Host host) {
        SimObject object = (SimObject) host;
        int frame = object.world().frame();
        Kind kind = Kind.of(object);
        if (frame % GROWTH_FRAMES == 0 && grows(object, kind)) {
            Size.change(object, kind.growth * 100, false);
        }
        if (frame % MANA_FRAMES == 0) {
            takeMana(object);
        }
        if (frame % BREATH_FRAMES == 0 && lacksBreath(object, kind) && suffocates(object)) {
            gasp(object);
        } else if (frame % BREATH_FRAMES == 0 && lacksBreath(object, kind)) {
            int lack = Physical.BREATH.of(object) - object.get(BREATH);
            if (lack > Physical.BREATH.of(object) / 2) {
                DEEP_BREATH.call(object);
            }
            object.add(BREATH, lack);
        }
        if (frame % DRAIN_FRAMES == 0 && drains(object, kind)) {
            object.doEnergy(-SimObject.ENERGY_PER_POINT, DamageCause.ENERGY_STRUCTURE);
        }
        wake(object);
    }

    private static boolean grows(SimObject object, Kind kind) {
        return kind.growth != 0
                && !Size.isFull(object)
                && !object.get(CoreFields.ON_FIRE)
                && ((object.category() & C4D_StaticBack) != 0 || (isLiving(object) && object.isAlive()));
    }

    private static boolean lacksBreath(SimObject object, Kind kind) {
        return kind.breathes
                && object.isAlive()
                && (object.get(BREATH) != Physical.BREATH.of(object) || suffocates(object));
    }

    /** There is no water here. */
    private static boolean suffocates(SimObject object) {
        return Physical.BREATHE_WATER.of(object) != 0 && Inventory.container(object) == null;
    }

    private static void gasp(SimObject object) {
        if (object.get(BREATH) > 0) {
            object.set(BREATH, Math.max(0, object.get(BREATH) - 2 * SimObject.ENERGY_PER_POINT));
        } else {
            object.doEnergy(
                    -SimObject.ENERGY_PER_POINT, DamageCause.ENERGY_ASPHYXIATION.code(), object.get(CoreFields.KILLER));
        }
        Physical.BREATH.train(object, 2, MOST_BREATH);
    }

    private static boolean drains(SimObject object, Kind kind) {
        return !isLiving(object) && object.energy() != 0 && (kind.lineConnect & C4D_EnergyHolder) == 0;
    }

    static boolean isLiving(SimObject object) {
        return (object.category() & C4D_Living) != 0;
    }

    /** In points. */
    private static int manaOnOffer(SimObject object) {
        SimObject container = Inventory.container(object);
        if (container == null || !object.isAlive()) {
            return 0;
        }
        int room = Physical.MAGIC.of(object) - object.get(MAGIC_ENERGY);
        return Math.min(2, Math.min(room, container.get(MAGIC_ENERGY)) / SimObject.ENERGY_PER_POINT);
    }

    /** Goes through the global function, because game rules overload it. */
    private static void takeMana(SimObject object) {
        int points = manaOnOffer(object);
        World world = object.world();
        Function change = points > 0 ? Engine.of(world).program().global("DoMagicEnergy") : null;
        if (change != null && Conversions.truthOf(change.call(world, null, -points, Inventory.container(object)))) {
            change.call(world, null, points, object);
        }
    }
}
