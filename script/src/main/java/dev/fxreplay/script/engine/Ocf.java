package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4D_EnergyHolder;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_GrabGet;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_PowerConsumer;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_PowerGenerator;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_PowerOutput;
import static dev.fxreplay.script.engine.ObjectConstants.C4D_StaticBack;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Alive;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_AttractLightning;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Available;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Chop;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Collectible;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Collection;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Construct;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Container;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_CrewMember;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Edible;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Entrance;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Exclusive;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_FightReady;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Fullcon;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Grab;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_HitSpeed1;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_HitSpeed2;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_HitSpeed3;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_HitSpeed4;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_InFree;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_InSolid;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Inflammable;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_LineConstruct;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Living;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_NotContained;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_OnFire;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_PowerConsumer;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_PowerSupply;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Prey;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_Rotate;

import dev.fxreplay.script.pack.Section;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.BoolField;

/** An object's "character flags", worked out from its state when a script asks. */
final class Ocf {
    static final int NORMAL = 1;

    /** The game's flags lag: a dying object still shows as alive until something else changes it. */
    private static final BoolField CORPSE = BoolField.named("corpse");

    private static final int NEEDS_FULL_SIZE =
            OCF_Fullcon | OCF_Entrance | OCF_LineConstruct | OCF_AttractLightning | OCF_PowerConsumer | OCF_PowerSupply;
    private static final int NEEDS_LIFE = OCF_Alive | OCF_Prey | OCF_CrewMember | OCF_FightReady;
    private static final int SPEEDS = OCF_HitSpeed1 | OCF_HitSpeed2 | OCF_HitSpeed3 | OCF_HitSpeed4;
    private static final int PLACES = OCF_NotContained | OCF_InSolid | OCF_InFree | OCF_Available;

    private Ocf() {}

    static int allowedBy(Section core, int lineConnect) {
        return NORMAL
                | OCF_OnFire
                | OCF_Fullcon
                | OCF_Living
                | OCF_Alive
                | OCF_Container
                | SPEEDS
                | PLACES
                | when(core, "Construction", OCF_Construct)
                | when(core, "Grab", OCF_Grab)
                | when(core, "Collectible", OCF_Collectible)
                | when(core, "Chop", OCF_Chop)
                | when(core, "Rotate", OCF_Rotate)
                | when(core, "Exclusive", OCF_Exclusive)
                | when(core, "Prey", OCF_Prey)
                | when(core, "CrewMember", OCF_CrewMember)
                | when(core, "AttractLightning", OCF_AttractLightning)
                | when(core, "Edible", OCF_Edible)
                | when(core.number("NoFight", 0) == 0, OCF_FightReady)
                | when(core.number("ContactIncinerate", 0) > 0, OCF_Inflammable)
                | when(hasArea(core, "Entrance"), OCF_Entrance)
                | when(hasArea(core, "Collection"), OCF_Collection)
                | when((lineConnect & ~C4D_EnergyHolder) != 0, OCF_LineConstruct)
                | when((lineConnect & C4D_PowerConsumer) != 0, OCF_PowerConsumer)
                | when((lineConnect & (C4D_PowerGenerator | C4D_PowerOutput)) != 0, OCF_PowerSupply);
    }

    private static boolean hasArea(Section core, String key) {
        int[] box = core.numbers(key, 4);
        return box[2] > 0 && box[3] > 0;
    }

    private static int when(Section core, String key, int bits) {
        return when(core.number(key, 0) != 0, bits);
    }

    private static int when(boolean condition, int bits) {
        return condition ? bits : 0;
    }

    /** Call wherever the game works its flags out anew. */
    static void refresh(SimObject object) {
        object.set(CORPSE, !object.isAlive() && Life.isLiving(object));
    }

    static boolean has(SimObject object, int wanted) {
        return (wanted & NORMAL) != 0 || of(object, wanted) != 0;
    }

    /** Those of the wanted flags that hold. Only they are worked out. */
    static int of(SimObject object, int wanted) {
        Kind kind = Kind.of(object);
        int flags = kind.ocf & wanted;
        if ((flags & (NEEDS_LIFE | OCF_Living | OCF_Inflammable)) != 0) {
            flags &= ~barredByLife(object);
        }
        if ((flags & PLACES) != 0) {
            flags &= ~PLACES | byPlace(object);
        }
        if ((flags & SPEEDS) != 0) {
            flags &= ~SPEEDS
                    | bySpeed(Math.abs((long) object.get(Body.SPEED_X)) + Math.abs((long) object.get(Body.SPEED_Y)));
        }
        if ((flags & ~(NORMAL | PLACES | SPEEDS | OCF_Living | OCF_Alive | OCF_Prey | OCF_CrewMember)) != 0) {
            flags &= ~barredByCondition(object, kind);
        }
        return flags;
    }

    private static int barredByLife(SimObject object) {
        if (!Life.isLiving(object)) {
            return OCF_Living | OCF_Alive | OCF_FightReady | when(!object.isAlive(), NEEDS_LIFE);
        }
        boolean lags = object.definition().behavior() instanceof Behavior;
        return when(lags ? object.get(CORPSE) : !object.isAlive(), NEEDS_LIFE | OCF_Inflammable);
    }

    private static int byPlace(SimObject object) {

        int y = object.y();
        boolean free = !LandscapeFunctions.isSolid(y - 1);
        SimObject container = Inventory.container(object);
        if (container == null) {
            return OCF_NotContained
                    | when(LandscapeFunctions.isSolid(y), OCF_InSolid)
                    | when(free, OCF_InFree | OCF_Available);
        }
        Kind outer = Kind.of(container);
        return when(free && ((outer.grabPutGet & C4D_GrabGet) != 0 || hasEntrance(container, outer)), OCF_Available);
    }

    private static int bySpeed(long speed) {
        return when(speed >= Fixed.ONE * 3 / 2, OCF_HitSpeed1)
                | when(speed >= Fixed.ONE * 2, OCF_HitSpeed2)
                | when(speed >= Fixed.ONE * 6, OCF_HitSpeed3)
                | when(speed >= Fixed.ONE * 8, OCF_HitSpeed4);
    }

    private static boolean hasEntrance(SimObject object, Kind kind) {
        return (kind.ocf & OCF_Entrance) != 0
                && Size.isFull(object)
                && (kind.rotatedEntrance == 1 || object.get(Motion.ROTATION) <= kind.rotatedEntrance);
    }

    private static int barredByCondition(SimObject object, Kind kind) {
        Action action = Actions.current(object);
        boolean entrance = hasEntrance(object, kind);
        boolean full = kind.collectionLimit != 0 && Inventory.count(object, null) >= kind.collectionLimit;
        return (Size.isFull(object) ? OCF_Construct : NEEDS_FULL_SIZE)
                | (object.get(CoreFields.ON_FIRE) ? OCF_Construct | OCF_Inflammable : OCF_OnFire)
                | ((object.category() & C4D_StaticBack) != 0 ? OCF_Grab : OCF_Chop)
                | when(object.get(Motion.ROTATION) != 0, OCF_Construct)
                | when(object.get(CoreFields.CON) <= 100, OCF_Rotate)
                | when(!entrance, OCF_Entrance)
                | when(!entrance && kind.grabPutGet == 0, OCF_Container)
                | when(full || !Size.isActive(object), OCF_Collection)
                | when(action != null && action.disablesObject, OCF_Collection | OCF_FightReady)
                | when((kind.lineConnect & C4D_PowerGenerator) == 0 && object.energy() <= 0, OCF_PowerSupply);
    }
}
