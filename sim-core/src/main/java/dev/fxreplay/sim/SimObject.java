package dev.fxreplay.sim;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.Reference;
import org.jspecify.annotations.Nullable;

/** An object in the world. Its fields are its properties, and it is itself a value. */
public final class SimObject extends Host implements Reference {
    public static final int ENERGY_PER_POINT = 1000;
    /** Stands for the player where none is to blame. */
    public static final int NO_PLAYER = -1;

    private static final int USUAL_FIELD_SLOTS = 16;

    Definition definition;

    @Nullable
    SimObject earlier;

    @Nullable
    SimObject later;

    private @Nullable CommandedEffects commanded;

    // Copies of the fields that every hit and every search reads.
    private int energy;
    private boolean alive;
    private int controller = NO_PLAYER;
    private int killer = NO_PLAYER;
    private int x;
    private int y;

    SimObject(Door door, int number, Definition definition) {
        super(door, number);
        this.definition = definition;
        allocate(USUAL_FIELD_SLOTS);
    }

    /** Displayed points in the unit of {@link #energy}, saturating. */
    public static int energyOf(int points) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min((long) points * ENERGY_PER_POINT, Integer.MAX_VALUE));
    }

    public Definition definition() {
        return definition;
    }

    public Id id() {
        return definition.id();
    }

    /** This object by number, which stays good when a snapshot is restored. */
    public ObjectRef ref() {
        return new ObjectRef(objectNumber);
    }

    /** The name that it was spawned under, or else its id and number. */
    public String label() {
        return peek(CoreFields.OBJECT_NAME) instanceof String name ? name : id() + " #" + objectNumber;
    }

    public int category() {
        return get(CoreFields.CATEGORY);
    }

    public boolean isAlive() {
        return alive;
    }

    /** In thousandths of a displayed point. */
    public int energy() {
        return energy;
    }

    public int maxEnergy() {
        return definition.behavior().maxEnergy(this);
    }

    public int damage() {
        return get(CoreFields.DAMAGE);
    }

    /** {@link Body#X}. */
    public int x() {
        return x;
    }

    /** {@link Body#Y}. */
    public int y() {
        return y;
    }

    /** Keeps the copies up to date. The field is nearly always a constant, so that the JIT leaves one branch or none. */
    void noteValue(long fieldKey, long stored) {
        if (fieldKey == CoreFields.ENERGY.field().key()) {
            energy = (int) stored;
        } else if (fieldKey == CoreFields.KILLER.field().key()) {
            killer = stored == 0 ? NO_PLAYER : (int) stored;
        } else if (fieldKey == CoreFields.ALIVE.field().key()) {
            alive = (int) stored != 0;
        } else if (fieldKey == CoreFields.CONTROLLER.field().key()) {
            controller = stored == 0 ? NO_PLAYER : (int) stored;
        } else if (fieldKey == Body.X.field().key()) {
            x = (int) stored;
            noteMove();
        } else if (fieldKey == Body.Y.field().key()) {
            y = (int) stored;
            noteMove();
        }
    }

    private void noteMove() {
        if (!isDeleted()) {
            door.world.roster.invalidate(this);
        }
    }

    /** Whether it burns, or has any effect named like a fire. */
    public boolean isOnFire() {
        return get(CoreFields.ON_FIRE) || effects().find(Fire.ANY_FIRE, 0, 0) != null;
    }

    /** The object that runs just before this one. Asked of a deleted object, it may be deleted too. */
    public @Nullable SimObject earlier() {
        return earlier;
    }

    /** The object that runs just after this one. Asked of a deleted object, it may be deleted too. */
    public @Nullable SimObject later() {
        return later;
    }

    /** Objects run from low to high by this. */
    public long runOrder() {
        return order;
    }

    /** Changes energy by thousandths of a point. A living object's effects filter the change, and it dies at 0. */
    public void doEnergy(int change, DamageCause cause) {
        doEnergy(change, cause.code(), NO_PLAYER);
    }

    /** As {@link #doEnergy(int, DamageCause)}, with the cause's code and the player to blame. */
    public void doEnergy(int change, int cause, int player) {
        if (begin(BuiltIn.DO_ENERGY, change, cause, player)) {
            door.endInt(Harm.doEnergy(this, change, cause, player));
        }
    }

    /** Changes damage. The effects of an object that is not alive filter the change. */
    public void doDamage(int change, DamageCause cause) {
        doDamage(change, cause.code(), NO_PLAYER);
    }

    /** As {@link #doDamage(int, DamageCause)}, with the cause's code and the player to blame. */
    public void doDamage(int change, int cause, int player) {
        if (begin(BuiltIn.DO_DAMAGE, change, cause, player)) {
            door.endInt(Harm.doDamage(this, change, cause, player));
        }
    }

    /** Harms through the Damage chain, in displayed points: a living object loses energy, and any other gains damage. */
    public void hurt(int points, DamageCause energyCause, int player) {
        if (isAlive()) {
            doEnergy(-energyOf(Math.max(points, -Integer.MAX_VALUE / ENERGY_PER_POINT)), energyCause.code(), player);
        } else {
            doDamage(points, DamageCause.DAMAGE_SCRIPT.code(), player);
        }
    }

    /** Opens the call and returns true; from outside, runs the whole command as an input and returns false. */
    private boolean begin(BuiltIn command, int change, int cause, int player) {
        if (door.isOutside()) {
            command.submit(this, Args.of(change, cause, player));
            return false;
        }
        door.beginHarm(EventKind.CALL, command.symbol(), this, null, door.site, change, cause, player);
        return true;
    }

    /** Notes who is behind a loss of energy. Hurting oneself does not clear another player's guilt. */
    public void blame(int player) {
        if (player != killer && (player != controller || killer < 0)) {
            set(CoreFields.KILLER, player);
        }
    }

    /** An explosion: adds damage, takes a third as many points of energy, and may set the object on fire. */
    public void blast(int level, int player) {
        BuiltIn.BLAST_OBJECT.issue(this, Args.of(level, player));
    }

    /** Stops all effects and kills; one of them may revive it, unless the death is forced. False if it was not alive. */
    public boolean kill(boolean forced) {
        return BuiltIn.KILL.issue(this, Args.of(forced)).getBool(0);
    }

    /** Sets the flag alone, with no callback to effects and no change of energy. */
    public void setAlive(boolean value) {
        BuiltIn.SET_ALIVE.issue(this, Args.of(value));
    }

    /** Adds the built-in {@code Fire} effect. False if it already burns, is a corpse, or an effect forbids it. */
    public boolean incinerate(int player) {
        return incinerate(player, false, null);
    }

    /** As {@link #incinerate(int)}, telling the effects whether a blast did it and which object. */
    public boolean incinerate(int player, boolean blasted, @Nullable SimObject source) {
        return BuiltIn.INCINERATE.issue(this, Args.of(player, blasted, source)).getBool(0);
    }

    /** Removes the effects named {@code *Fire*} but not {@code Int*}. False if there were none. */
    public boolean extinguish() {
        return BuiltIn.EXTINGUISH.issue(this, Args.NONE).getBool(0);
    }

    /** Stops all effects and takes the object out of the world. */
    public void delete() {
        delete(Args.NONE);
    }

    /** As {@link #delete()}, with arguments for {@link ObjectBehavior#deleted}. */
    public void delete(Args args) {
        BuiltIn.REMOVE_OBJECT.issue(this, args);
    }

    /** Sets the category. The object takes its new place once all objects have run. */
    public void setCategory(int category) {
        set(CoreFields.CATEGORY, category);
        door.world.roster.unsort(this);
        definition.behavior().statusChanged(this);
    }

    /**
     * Takes the place in the run order of another object with the same sorting bits, which moves up by one with all
     * objects between them. Call it in the globals' turn, when all objects have run.
     */
    public void takePlaceOf(SimObject other) {
        if (world().globals().lastPass(Alarm.Phase.BEFORE_EFFECTS) != world().frame()) {
            throw new IllegalStateException("the run order cannot change while objects run");
        }
        if (!isDeleted() && !other.isDeleted() && get(CoreFields.RUN_TIER) == other.get(CoreFields.RUN_TIER)) {
            door.world.roster.takePlace(this, other);
        }
    }

    /** Turns this into another kind of object. The effects that it commands find their callbacks anew. */
    public void changeDefinition(Definition other) {
        door.checkInside();
        door.world.roster.unsort(this);
        set(CoreFields.OBJECT_ID, other.id());
        boolean listed = !isDeleted() && door.world.roster.kin(this).remove(order) != null;
        definition = other;
        if (listed) {
            door.world.roster.kin(this).put(order, this);
            door.world.roster.invalidate(this);
        }
        for (Effect effect : commanded().sorted()) {
            effect.setCommandId(other.id());
            effect.rebind(door.world.content().bind(effect.name(), this, null));
        }
    }

    CommandedEffects commanded() {
        if (commanded == null) {
            commanded = new CommandedEffects();
        }
        return commanded;
    }

    @Override
    public String toString() {
        return "#" + objectNumber;
    }
}
