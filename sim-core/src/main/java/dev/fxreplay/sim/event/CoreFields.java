package dev.fxreplay.sim.event;

import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;

/**
 * The simulator's own state, as writes and snapshots name it. With these a reader can follow every stack from events
 * alone. Content changes them only through the simulator's commands.
 */
public final class CoreFields {
    /** An object's definition. The first write creates the object; nil drops it, with all its fields. */
    public static final Field OBJECT_ID = Field.named("object.id");

    /** The name that an object was spawned under. */
    public static final Field OBJECT_NAME = Field.named("object.name");

    public static final IntField CATEGORY = IntField.named("object.category");
    /** Objects run by this, then by {@link #RUN_GROUP}, then by {@link #RUN_PLACE}. */
    public static final IntField RUN_TIER = IntField.named("object.runTier");

    public static final IntField RUN_GROUP = IntField.named("object.runGroup");
    public static final IntField RUN_PLACE = IntField.named("object.runPlace");
    /** Whether the object takes a new place once all objects have run. */
    public static final BoolField UNSORTED = BoolField.named("object.unsorted");

    public static final BoolField ALIVE = BoolField.named("alive");
    /** In thousandths of a displayed point. */
    public static final IntField ENERGY = IntField.named("energy");

    public static final IntField DAMAGE = IntField.named("damage");
    public static final BoolField ON_FIRE = BoolField.named("onFire");
    /** Size, where 100,000 is whole. */
    public static final IntField CON = IntField.named("con", 100_000);
    /** The player in control, or -1. */
    public static final IntField CONTROLLER = IntField.named("controller", -1);
    /** The player behind the latest loss of energy, or -1. */
    public static final IntField KILLER = IntField.named("killer", -1);

    /** An effect's name. The first write creates the effect; nil drops it, with all its fields. */
    public static final Field EFFECT_NAME = Field.named("effect.name");
    /** Positive while active, negative while suspended, 0 while dead or not yet started. */
    public static final IntField PRIORITY = IntField.named("effect.priority");

    public static final IntField INTERVAL = IntField.named("effect.interval");
    /** After frame F the effect's age is F less this. */
    public static final IntField SINCE = IntField.named("effect.since");
    /** The number of the next effect down the stack, or 0 at the bottom. */
    public static final IntField BELOW = IntField.named("effect.below");

    public static final Field COMMAND_TARGET = Field.named("effect.commandTarget");
    public static final Field COMMAND_ID = Field.named("effect.commandId");

    /** The random generator's state; each draw is followed by a write to it. */
    public static final IntField RANDOM = IntField.named("world.random");

    public static final IntField OBJECTS_CREATED = IntField.named("world.objectsCreated");
    public static final IntField OBJECTS_PLACED = IntField.named("world.objectsPlaced");
    public static final BoolField GAME_OVER = BoolField.named("world.gameOver");

    private CoreFields() {}
}
