package dev.fxreplay.sim;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Snapshot.FieldValue;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One effect in a stack. Its fields are its variables. */
public final class Effect extends Entity {
    final EffectStack stack;
    Binding binding;

    // The fields of CoreFields, held directly because every operation on a stack reads them.
    int priority;
    int interval;
    int since;
    private int below;

    @Nullable
    SimObject commandTarget;

    private @Nullable Id commandId;

    /** The place in the stack, from an origin that moves, so that a change at either end renumbers nothing. */
    int rank;
    /** The place in the command target's list of effects. */
    int commandIndex;

    Effect(EffectStack stack, int number, Binding binding) {
        super(stack.host.door, stack.host.objectNumber, number);
        this.stack = stack;
        this.binding = binding;
    }

    public String name() {
        return binding.name.name();
    }

    /** Unique within the stack; a later effect may take it once this one has left. */
    public int number() {
        return effectNumber;
    }

    /** The priority, also while suspended; 0 while dead. */
    public int priority() {
        return Math.abs(priority);
    }

    public int interval() {
        return interval;
    }

    /** How many frames have reached this effect. */
    public int age() {
        return stack.lastPass(this) - since;
    }

    public boolean isActive() {
        return priority > 0 && !isDropped();
    }

    public boolean isSuspended() {
        return priority < 0 && !isDropped();
    }

    /** Whether it has ended, or has not started yet. */
    public boolean isDead() {
        return priority == 0 || isDropped();
    }

    public boolean handles(Callback callback) {
        return binding.handlerOf(callback) != null;
    }

    /** The object that the effect is on, or the world's globals. */
    public Host host() {
        return stack.host;
    }

    /** The object that the effect is on; null for a global effect. */
    public @Nullable SimObject targetOrNull() {
        return stack.object;
    }

    /** The object that the effect is on, which a global effect does not have. */
    public SimObject target() {
        return Objects.requireNonNull(stack.object, "a global effect has no target; use host()");
    }

    /** The object in whose script the callbacks run, and with which the effect ends. */
    public @Nullable SimObject commandTarget() {
        return commandTarget;
    }

    /** The definition in whose script the callbacks are found. */
    public @Nullable Id commandId() {
        return commandId;
    }

    /** Removes the effect, unless it refuses. False if it was already dead. */
    public boolean remove() {
        return !isDropped() && stack.remove(null, effectNumber, false);
    }

    /** Makes a callback of the content's own, such as {@code Info}. Null if the effect lacks it. */
    public @Nullable Object call(String callback, @Nullable Object... args) {
        return isDropped() ? null : stack.call(effectNumber, callback, Args.of(args));
    }

    /** As {@link Host#callback(Symbol, int, Args, Command.Handler)}, with this effect as the event's subject. */
    public @Nullable Object callback(Symbol name, int site, Args args, EffectHandler.Custom body) {
        door.checkInside();
        int level = door.level();
        stack.expect(this);
        try {
            door.args().addArgs(args);
            door.begin(EventKind.CALLBACK, name, this, binding.name, site);
            return door.endValue(body.call(this, args));
        } catch (ScriptError error) {
            door.recover(level, error);
            return null;
        } catch (RuntimeException thrown) {
            throw MatchAborted.from(name() + "." + name, thrown);
        }
    }

    /** The place in the stack, from the bottom. */
    int index() {
        return rank - stack.bottomRank;
    }

    /** The next effect up the stack, dead or not. */
    @Nullable
    Effect above() {
        return isDropped() || index() + 1 == stack.size() ? null : stack.at(index() + 1);
    }

    /** Journals the first name, which is the effect's creation. */
    void announce() {
        journal(CoreFields.EFFECT_NAME, binding.name.key(), binding.name.key(), name());
    }

    void rebind(Binding other) {
        long difference = other.name.key() - binding.name.key();
        binding = other;
        stack.noteBinding(this);
        if (difference != 0) {
            journal(CoreFields.EFFECT_NAME, difference, other.name.key(), name());
        }
    }

    void setPriority(int value) {
        priority = change(CoreFields.PRIORITY, priority, value);
    }

    void setInterval(int value) {
        interval = change(CoreFields.INTERVAL, interval, value);
    }

    void resetAge() {
        since = change(CoreFields.SINCE, since, stack.lastPass(this));
    }

    void setBelow(@Nullable Effect neighbour) {
        below = change(CoreFields.BELOW, below, neighbour == null ? 0 : neighbour.effectNumber);
    }

    void setCommandTarget(@Nullable SimObject object) {
        change(CoreFields.COMMAND_TARGET, commandTarget, object);
        link(object);
    }

    void setCommandId(@Nullable Id id) {
        change(CoreFields.COMMAND_ID, commandId, id);
        commandId = id;
    }

    /** Takes the effect out of the state. */
    void leave() {
        link(null);
        drop(CoreFields.EFFECT_NAME);
    }

    private void link(@Nullable SimObject object) {
        if (commandTarget != null) {
            commandTarget.commanded().remove(this);
        }
        commandTarget = object;
        if (object != null) {
            object.commanded().add(this);
        }
    }

    private int change(IntField field, int before, int after) {
        if (before != after) {
            journal(field.field(), stored(after) - stored(before), Values.intBits(after), null);
        }
        return after;
    }

    private void change(Field field, @Nullable Object before, @Nullable Object after) {
        if (!Objects.equals(before, after)) {
            journal(field, Values.bits(after) - Values.bits(before), Values.bits(after), after);
        }
    }

    private static long stored(int value) {
        return value == 0 ? 0 : Values.intBits(value);
    }

    @Override
    void export(List<FieldValue> into) {
        // By name, which leaves little to sort.
        export(into, CoreFields.BELOW, below);
        if (commandId != null) {
            into.add(new FieldValue(CoreFields.COMMAND_ID, commandId));
        }
        if (commandTarget != null) {
            into.add(new FieldValue(CoreFields.COMMAND_TARGET, commandTarget.ref()));
        }
        export(into, CoreFields.INTERVAL, interval);
        into.add(new FieldValue(CoreFields.EFFECT_NAME, name()));
        export(into, CoreFields.PRIORITY, priority);
        export(into, CoreFields.SINCE, since);
        super.export(into);
    }

    private static void export(List<FieldValue> into, IntField field, int value) {
        if (value != 0) {
            into.add(new FieldValue(field.field(), value));
        }
    }

    @Override
    void restore(Field field, Object value) {
        long fieldKey = field.key();
        if (fieldKey == CoreFields.PRIORITY.field().key()) {
            priority = (Integer) value;
        } else if (fieldKey == CoreFields.INTERVAL.field().key()) {
            interval = (Integer) value;
        } else if (fieldKey == CoreFields.SINCE.field().key()) {
            since = (Integer) value;
        } else if (fieldKey == CoreFields.BELOW.field().key()) {
            below = (Integer) value;
        } else if (fieldKey == CoreFields.COMMAND_TARGET.key()) {
            link((SimObject) value);
        } else if (fieldKey == CoreFields.COMMAND_ID.key()) {
            commandId = (Id) value;
        } else if (fieldKey != CoreFields.EFFECT_NAME.key()) {
            super.restore(field, value);
            return;
        }
        door.stateHash += weigh(field, Values.bits(value));
    }

    @Override
    public String toString() {
        return name() + " (effect " + effectNumber + " on " + stack.host + ")";
    }
}
