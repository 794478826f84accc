package dev.fxreplay.sim;

import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.Container;
import dev.fxreplay.sim.value.Digests;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.Values;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Anything that holds state: an object, an effect or the world's globals. Every change to a field is an event, and is
 * hashed and snapshotted. Fields may change only inside a command or callback, since a replay could not repeat any
 * other change.
 */
public abstract class Entity extends FieldTable {
    final Door door;
    final int objectNumber;
    final int effectNumber;
    /** Multiplies this entity's share of the state hash. */
    final long key;

    /** That share: the sum over all fields of stored bits times field key. */
    private long fieldSum;

    private boolean dropped;

    /** Its node in the {@link Wheel}, or 0. */
    int node;

    Entity(Door door, int objectNumber, int effectNumber) {
        this.door = door;
        this.objectNumber = objectNumber;
        this.effectNumber = effectNumber;
        this.key = Digests.mix((long) objectNumber << 32 | effectNumber) | 1;
    }

    public final World world() {
        return door.world;
    }

    public final int get(IntField field) {
        return (int) bits(field.field());
    }

    public final boolean get(BoolField field) {
        return (int) bits(field.field()) != 0;
    }

    public final <T> @Nullable T get(TypedField<T> field) {
        return field.type().cast(get(field.field()));
    }

    /** The value, safe to keep. A deleted object reads as nil. */
    public final @Nullable Object get(Field field) {
        return Values.share(peek(field));
    }

    /** Like {@link #get(Field)}, but an array or map stays owned by the field: read it now, and keep nothing of it. */
    public final @Nullable Object peek(Field field) {
        long bits = bits(field);
        return Values.hasRef(bits) ? Values.live(ref(field)) : Values.box(bits, null);
    }

    /** The value's bits, also for a deleted object. */
    public final long bits(Field field) {
        long stored = bitsAt(slotOf(field.key()));
        return stored == 0 ? field.initialBits() : stored;
    }

    /** The value's ref, also for a deleted object. It stays owned by the field. */
    public final @Nullable Object ref(Field field) {
        return refAt(slotOf(field.key()));
    }

    public final void set(IntField field, int value) {
        setBits(field.field(), Values.intBits(value), null);
    }

    /** Adds to the field and returns its new value. */
    public final int add(IntField field, int amount) {
        int sum = get(field) + amount;
        set(field, sum);
        return sum;
    }

    public final void set(BoolField field, boolean value) {
        setBits(field.field(), Values.boolBits(value), null);
    }

    public final <T> void set(TypedField<T> field, @Nullable T value) {
        set(field.field(), value);
    }

    public final void set(Field field, @Nullable Object value) {
        setBits(field, Values.bits(value), Values.share(value));
    }

    /** Stores an unboxed value. An array or map that is also held elsewhere must be shared first. */
    public final void setBits(Field field, long bits, @Nullable Object ref) {
        int slot = slotOf(field.key());
        long before = bitsAt(slot);
        long after = bits == field.initialBits() ? 0 : bits;
        if (before != after) {
            journal(field, after - before, bits, ref);
            put(slot, field, after, ref);
        } else if (Values.hasRef(bits)) {
            // Old scripts can tell equal strings and arrays apart.
            storeRef(slot, ref);
        }
    }

    /** Sets {@code field[path[0]][path[1]]...}, at a cost that does not depend on the size of the array or map. */
    public final void setElement(Field field, List<? extends @Nullable Object> path, @Nullable Object value) {
        int slot = slotOf(field.key());
        if (!(refAt(slot) instanceof Container container)) {
            throw new ScriptError(field.name() + " is not an array or a map");
        }
        door.checkInside();
        long before = bitsAt(slot);
        Container changed = container.with(path, value);
        long after = changed.bits();
        put(slot, field, after, changed);
        if (before != after && !dropped) {
            door.writeElement(field, this, weigh(field, after - before), path, value);
        }
    }

    private void put(int slot, Field field, long stored, @Nullable Object ref) {
        store(slot, field, stored, ref);
        if (this instanceof SimObject object) {
            object.noteValue(field.key(), stored);
        }
    }

    /** Hashes and announces a change of {@code difference} in a field's stored bits. */
    final void journal(Field field, long difference, long bits, @Nullable Object ref) {
        if (!dropped) {
            door.checkInside();
            door.write(field, this, weigh(field, difference), bits, ref);
        }
    }

    /** Books a change in stored bits, and returns the change in the state hash. */
    final long weigh(Field field, long difference) {
        long term = difference * field.key();
        fieldSum += term;
        return term * key;
    }

    /** Sets a field from a snapshot, without an event. */
    void restore(Field field, Object value) {
        long bits = Values.bits(value);
        put(slotOf(field.key()), field, bits, value);
        door.stateHash += weigh(field, bits);
    }

    /** Takes this out of the state. Running code may still read and write its fields, to no effect. */
    final void drop(Field identity) {
        if (!dropped) {
            door.write(identity, this, -fieldSum * key, Values.NIL, null);
            door.world.scheduler.wheel.release(this);
            dropped = true;
        }
    }

    /** Cuts this off from a world that has moved to another state. */
    final void abandon() {
        dropped = true;
    }

    final boolean isDropped() {
        return dropped;
    }
}
