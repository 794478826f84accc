package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4OS_DELETED;
import static dev.fxreplay.script.engine.ObjectConstants.C4OS_NORMAL;
import static dev.fxreplay.script.engine.ObjectConstants.NO_OWNER;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.link.Script;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.TypedField;
import org.jspecify.annotations.Nullable;

@Doc("Objects")
public final class ObjectFunctions {
    static final IntField OWNER = IntField.named("owner", NO_OWNER);
    static final TypedField<SimObject> LAYER = TypedField.named("layer", SimObject.class);
    static final BoolField CREW_ENABLED = BoolField.named("crewEnabled", true);

    /** The new id. A command, so that traces without writes show it too. */
    static final Command CHANGE_DEF = new Command(
            "ChangeDef", (host, args) -> host instanceof SimObject object && change(object, args.get(0, Id.class)));

    private static final TypedField<String> NAME = TypedField.named("name", String.class);

    private ObjectFunctions() {}

    @Doc("Creates an object with its bottom edge at a place relative to the caller.")
    public static @Nullable SimObject CreateObject(Context context, @Nullable Id id, int x, int y, int owner) {
        SimObject creator = context.self();
        SimObject object = create(
                context.world(),
                id,
                x + Subject.x(context),
                y + Subject.y(context),
                ownerOfNew(context, owner),
                creator);
        if (object != null && creator != null && creator.get(CoreFields.CONTROLLER) > NO_OWNER) {
            object.set(CoreFields.CONTROLLER, creator.get(CoreFields.CONTROLLER));
        }
        return object;
    }

    @Doc("Creates an object at a percentage of its size. Checking the site fails, as there is no ground.")
    public static @Nullable SimObject CreateConstruction(
            Context context,
            @Nullable Id id,
            int x,
            int y,
            int owner,
            int percent,
            boolean levelGround,
            boolean checkSite) {
        if (id == null || checkSite) {
            return null;
        }
        int size = percent * (Size.FULL / 100);
        Args args = Args.of(
                x + Subject.x(context),
                y + Subject.y(context),
                ownerOfNew(context, owner),
                context.self(),
                size,
                Subject.culprit(context, 0));
        return context.world().spawn(id, null, args);
    }

    @Doc("Creates objects with random speed and rotation.")
    public static void CastObjects(Context context, @Nullable Id id, int count, int speed, int x, int y) {
        World world = context.world();
        for (int i = 0; id != null && i < count; i++) {
            world.charge(1);
            int spin = (world.random(3) + 1) * Fixed.ONE;
            int yDir = Fixed.of(world.random(2 * speed + 1) - speed, 10);
            int xDir = Fixed.of(world.random(2 * speed + 1) - speed, 10);
            world.spawn(
                    id,
                    null,
                    Args.of(
                            x + Subject.x(context),
                            y + Subject.y(context),
                            GetOwner(context, null),
                            context.self(),
                            null,
                            Subject.culprit(context, 0),
                            world.random(360),
                            xDir,
                            yDir,
                            spin));
        }
    }

    @Doc("Deletes an object, and its contents unless they are ejected.")
    public static boolean RemoveObject(Context context, @Nullable SimObject object, boolean ejectContents) {
        SimObject subject = context.orSelf(object);
        if (subject != null && !subject.isDeleted()) {
            subject.delete(ejectContents ? Args.of(true) : Args.NONE);
        }
        return subject != null;
    }

    @Doc("Deletes all other objects of an id, and counts them.")
    public static int RemoveAll(Context context, @Nullable Id id, int ocf) {
        int count = 0;
        for (SimObject object = Search.first(context.world(), id); object != null; object = Search.next(object, id)) {
            if (object != context.self() && (ocf == 0 || Ocf.has(object, ocf))) {
                object.delete();
                count++;
            }
        }
        return count;
    }

    @Doc("Turns an object into another kind. It keeps its number, its effects and the locals that both kinds have.")
    public static boolean ChangeDef(Context context, @Nullable Id id, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject != null && changeDefinition(subject, id);
    }

    @Doc("An object's id, or that of the definition in which the call runs.")
    public static @Nullable Id GetID(Context context, @Nullable SimObject object) {
        return object != null ? object.id() : context.definitionId();
    }

    @Doc("An object's number, which a match never uses twice.")
    public static long ObjectNumber(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : subject.number();
    }

    @Doc("The object with a number.")
    public static @Nullable SimObject Object(Context context, int number) {
        return context.world().object(number);
    }

    @Doc("The name of an object or a definition.")
    public static @Nullable String GetName(Context context, @Nullable SimObject object, @Nullable Id id) {
        if (id != null) {
            Kind kind = Kind.of(context.world(), id);
            return kind == null ? null : name(context.world(), kind);
        }
        SimObject subject = context.orSelf(object);
        return subject == null ? null : name(subject);
    }

    @Doc("Renames an object or a definition. No name gives an object its definition's again.")
    public static boolean SetName(
            Context context, @Nullable String name, @Nullable SimObject object, @Nullable Id id, boolean inCrewInfo) {
        if (inCrewInfo || (id != null && Kind.of(context.world(), id) == null)) {
            return false;
        } else if (id != null) {
            context.world().globals().set(nameField(id), name == null ? "" : name);
            return true;
        }
        return Subject.set(context, object, NAME.field(), "".equals(name) ? null : name);
    }

    @Doc("The category of an object or a definition.")
    public static long GetCategory(Context context, @Nullable SimObject object, @Nullable Id id) {
        Definition definition = id == null ? null : context.world().content().definition(id);
        return definition != null ? definition.category() : Subject.get(context, object, CoreFields.CATEGORY);
    }

    @Doc("Sets the category. Without any of the five sorting bits, the object keeps its own.")
    public static boolean SetCategory(Context context, int category, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            int sorting = (category & Definition.SORT_BITS) == 0 ? subject.category() & Definition.SORT_BITS : 0;
            subject.setCategory(category | sorting);
        }
        return subject != null;
    }

    @Doc("The `OCF_` flags that hold for an object.")
    public static long GetOCF(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : Ocf.of(subject, -1);
    }

    @Doc("The player who owns an object, or -1.")
    public static int GetOwner(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, OWNER, NO_OWNER);
    }

    @Doc("Gives an object to player 0 or to nobody, and calls its `OnOwnerChanged`.")
    public static boolean SetOwner(Context context, int player, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject == null || !PlayerFunctions.canOwn(context.world(), player)) {
            return false;
        }
        int before = subject.get(OWNER);
        if (before != player) {
            subject.set(OWNER, player);
            subject.set(CoreFields.CONTROLLER, player);
            new Hook("OnOwnerChanged").call(subject, player, before);
        }
        return true;
    }

    @Doc("The player who is blamed for what an object does, or -1.")
    public static int GetController(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, CoreFields.CONTROLLER, NO_OWNER);
    }

    @Doc("Sets that player to 0 or to nobody.")
    public static boolean SetController(Context context, int player, @Nullable SimObject object) {
        return PlayerFunctions.canOwn(context.world(), player)
                && Subject.set(context, object, CoreFields.CONTROLLER, player);
    }

    @Doc("The object that stands for an object's layer.")
    public static @Nullable SimObject GetObjectLayer(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, LAYER);
    }

    @Doc("Moves an object and its contents to a layer.")
    public static boolean SetObjectLayer(Context context, @Nullable SimObject layer, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            subject.set(LAYER, layer);
            for (SimObject item : Inventory.all(subject)) {
                item.set(LAYER, layer);
            }
        }
        return subject != null;
    }

    @Doc("Whether a player could select the object.")
    public static @Nullable Boolean GetCrewEnabled(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, CREW_ENABLED);
    }

    @Doc("Sets whether a player could select the object.")
    public static boolean SetCrewEnabled(Context context, boolean enabled, @Nullable SimObject object) {
        return Subject.set(context, object, CREW_ENABLED.field(), enabled);
    }

    @Doc("`C4OS_NORMAL`, or `C4OS_DELETED` in an object that has deleted itself.")
    public static long GetObjectStatus(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : subject.isDeleted() ? C4OS_DELETED : C4OS_NORMAL;
    }

    @Doc("Gives an object a new place in the run order after this frame.")
    public static void Resort(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            subject.setCategory(subject.category());
        }
    }

    @Doc("Once all objects have run, puts one in front of or behind another of its category, for drawing and searches.")
    public static boolean SetObjectOrder(
            Context context, @Nullable SimObject other, @Nullable SimObject object, boolean behind) {
        SimObject subject = context.orSelf(object);
        if (subject == null || other == null || subject == other) {
            return false;
        }
        Reordering.request(subject, other, behind);
        return true;
    }

    static @Nullable SimObject create(
            World world, @Nullable Id id, int x, int y, int owner, @Nullable SimObject creator) {
        return id == null ? null : world.spawn(id, null, Args.of(x, y, owner, creator));
    }

    /** Scripts without #strict cannot choose. */
    private static int ownerOfNew(Context context, int owner) {
        return context.strictLevel() == 0 ? Subject.get(context, null, OWNER, owner) : owner;
    }

    static String name(SimObject object) {
        String own = object.get(NAME);
        return own != null ? own : name(object.world(), Kind.of(object));
    }

    private static String name(World world, Kind kind) {
        return world.globals().peek(nameField(kind.id)) instanceof String name ? name : kind.folder.name();
    }

    private static Field nameField(Id id) {
        return Field.named("name.".concat(id.name()));
    }

    static boolean changeDefinition(SimObject object, @Nullable Id id) {
        return id != null && Conversions.truthOf(object.call(CHANGE_DEF, id));
    }

    private static boolean change(SimObject object, @Nullable Id id) {
        Definition definition = id == null ? null : object.world().content().definition(id);
        Kind to = Kind.of(object.world(), id);
        if (definition == null || to == null) {
            return false;
        }
        SimObject container = Inventory.leave(object, 0, 0, 0);
        Actions.stop(object);
        Actions.start(object, "Idle", null, null, Actions.Change.FORCED);
        Kind from = Kind.of(object);
        Components.keep(object, to);
        object.changeDefinition(definition);
        forgetLocals(object, from.script, to.script);
        Physical.carryOver(object, from);
        DefinitionTimer.change(object, from, to);
        AppearanceFunctions.adapt(object, to);
        if (!to.rotates) {
            object.set(Motion.ROTATION, 0);
            object.set(Motion.R_DIR, 0);
        }
        Shapes.reset(object);
        Ocf.refresh(object);
        Life.wake(object);
        if (container != null && Inventory.mayEnter(object, container)) {
            Inventory.moveInto(object, container, false);
        }
        return true;
    }

    private static void forgetLocals(SimObject object, @Nullable Script from, @Nullable Script to) {
        if (from != null) {
            for (Field local : from.locals()) {
                if (to == null || !to.locals().contains(local)) {
                    object.set(local, null);
                }
            }
        }
    }
}
