package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.NO_OWNER;

import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.pack.DefinitionFolder;
import dev.fxreplay.script.pack.Section;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.ObjectBehavior;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Args;
import org.jspecify.annotations.Nullable;

/** Joins the object model and a definition's script to the kernel's events in an object's life. */
final class Behavior implements ObjectBehavior {
    private static final Hook CONTENTS_DESTRUCTION = new Hook("ContentsDestruction");
    private static final int BURNT_EACH_FRAME = 100;

    private final DefinitionFolder folder;
    private final @Nullable Script script;
    private volatile @Nullable Kind kind;

    private Behavior(DefinitionFolder folder, @Nullable Script script) {
        this.folder = folder;
        this.script = script;
    }

    static Definition define(DefinitionFolder folder, @Nullable Script script) {
        Section core = folder.core();
        return Definition.builder(folder.id())
                .category(DefCore.category(core))
                .maxEnergy(folder.physical().number("Energy", 0))
                .blastIncinerate(core.number("BlastIncinerate", 0))
                .burnDamage(core.number("NoBurnDamage", 0) == 0)
                .burnDecay(core.number("NoBurnDecay", 0) == 0)
                .behavior(new Behavior(folder, script))
                .build();
    }

    /** Read on first use, since a match uses few of a pack's definitions. */
    Kind kind() {
        Kind known = kind;
        return known != null ? known : readKind();
    }

    private synchronized Kind readKind() {
        Kind known = kind;
        if (known == null) {
            known = new Kind(folder, script);
            kind = known;
        }
        return known;
    }

    /** The arguments are x, y, owner, creator, size, controller, rotation and the three speeds; each may be nil. */
    @Override
    public void created(SimObject object, Args args) {
        Kind own = kind();
        int owner = args.getInt(2, NO_OWNER);
        int controller = args.getInt(5, NO_OWNER);
        SimObject creator = args.get(3, SimObject.class);
        object.set(ObjectFunctions.OWNER, owner);
        object.set(CoreFields.CONTROLLER, controller > NO_OWNER ? controller : owner);
        object.set(ObjectFunctions.LAYER, creator == null ? null : creator.get(ObjectFunctions.LAYER));
        object.set(Life.BREATH, Physical.BREATH.of(own));
        object.set(Body.X, args.getInt(0));
        object.set(Body.SPEED_X, args.getInt(7));
        object.set(Body.SPEED_Y, args.getInt(8));
        if (own.rotates) {
            object.set(Motion.ROTATION, args.getInt(6));
            object.set(Motion.R_DIR, args.getInt(9));
        }
        DefinitionTimer.start(object, own);
        int size = args.getInt(4, Size.FULL);
        if (size == Size.FULL && !Hook.CONSTRUCTION.isIn(own)) {
            // Nobody can see it grow from nothing, so spare the journal those writes.
            object.set(
                    Body.Y, args.getInt(1) - (own.isLine ? 0 : Shapes.of(object).bottom()));
            Life.wake(object);
            Size.complete(object);
            return;
        }
        object.set(Body.Y, args.getInt(1));
        object.set(CoreFields.CON, 0);
        Hook.CONSTRUCTION.call(object, creator);
        if (!object.isDeleted()) {
            Size.change(object, size, true);
        }
    }

    @Override
    public void deleting(SimObject object) {
        SimObject container = Inventory.container(object);
        if (container != null) {
            CONTENTS_DESTRUCTION.call(container, object);
        }
        Hook.DESTRUCTION.call(object);
    }

    @Override
    public void leaving(SimObject object) {
        Actions.stop(object);
    }

    /** The argument says whether to eject the contents instead of deleting them. */
    @Override
    public void deleted(SimObject object, Args args) {
        Inventory.dissolve(object, args.getBool(0));
    }

    @Override
    public void died(SimObject object, int killer) {
        Actions.start(object, "Dead");
        object.set(CoreFields.ALIVE, false);
        object.set(CommandFunctions.COMMANDS, null);
        Inventory.empty(object, null);
        object.set(AppearanceFunctions.VIEW_RANGE, 0);
        Hook.DEATH.call(object, killer);
        Ocf.refresh(object);
    }

    @Override
    public void damaged(SimObject object, int change, int player) {
        Hook.DAMAGE.call(object, change, player);
    }

    @Override
    public void statusChanged(SimObject object) {
        Ocf.refresh(object);
        Life.wake(object);
    }

    @Override
    public int igniting(SimObject object, int player) {
        ObjectFunctions.changeDefinition(object, kind().burnsTo);
        if (object.definition().burnDecay() && !Kind.of(object).activeWhenIncomplete) {
            for (SimObject item = Inventory.first(object); item != null; item = Inventory.next(item)) {
                item.set(CoreFields.CONTROLLER, player);
            }
            Inventory.empty(object, Inventory.container(object));
            Attachment.dropAllFrom(object);
        }
        return Conversions.intOrZero(Hook.FIRE_MODE.call(object));
    }

    @Override
    public void ignited(SimObject object, int player) {
        Hook.INCINERATION.call(object, player);
    }

    @Override
    public void burnDown(SimObject object) {
        Size.change(object, -BURNT_EACH_FRAME, false);
    }

    @Override
    public boolean isPlayer(int player) {
        return player == PlayerFunctions.ONLY_OWNER;
    }

    @Override
    public int maxEnergy(SimObject object) {
        return Physical.ENERGY.of(object, object.definition().maxEnergy());
    }
}
