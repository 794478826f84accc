package dev.fxreplay.sim;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Snapshot.EntityState;
import dev.fxreplay.sim.event.Snapshot.FieldValue;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns a world's state into a {@link Snapshot} and back. */
final class Snapshots {
    private static final Comparator<FieldValue> BY_NAME =
            (a, b) -> a.field().name().compareTo(b.field().name());

    private Snapshots() {}

    static Snapshot take(World world) {
        List<EntityState> entities = new ArrayList<>();
        export(world.globals(), entities);
        for (SimObject object = world.firstObject(); object != null; object = object.later) {
            export(object, entities);
        }
        return new Snapshot(world.frame(), world.stateHash(), world.chainHash(), entities);
    }

    private static void export(Host host, List<EntityState> into) {
        into.add(stateOf(host));
        for (int i = 0; i < host.effects().size(); i++) {
            into.add(stateOf(host.effects().at(i)));
        }
    }

    private static EntityState stateOf(Entity entity) {
        List<FieldValue> fields = new ArrayList<>();
        entity.export(fields);
        fields.sort(BY_NAME);
        return new EntityState(entity.objectNumber, entity.effectNumber, fields);
    }

    /** Fills an empty world. */
    static void restore(World world, Snapshot snapshot) {
        Map<Integer, SimObject> objects = new HashMap<>();
        for (EntityState state : snapshot.entities()) {
            if (state.object() != 0 && state.effect() == 0) {
                objects.put(state.object(), new SimObject(world.door, state.object(), definitionOf(world, state)));
            }
        }
        UnaryOperator<@Nullable Object> attach = reference ->
                reference instanceof Reference ref ? objects.computeIfAbsent(ref.number(), n -> ghost(world, n)) : null;
        Host host = world.globals();
        for (EntityState state : snapshot.entities()) {
            if (state.effect() == 0) {
                host = Objects.requireNonNullElse(objects.get(state.object()), world.globals());
                fill(host, state, attach);
                if (host instanceof SimObject object) {
                    world.roster.admit(object);
                }
                host.scheduleAlarms();
            } else {
                restoreEffect(host.effects(), state, attach);
            }
        }
        if (world.stateHash() != snapshot.stateHash()) {
            throw new IllegalArgumentException(
                    "the snapshot of frame " + snapshot.frame() + " does not match its state hash");
        }
    }

    private static void restoreEffect(EffectStack stack, EntityState state, UnaryOperator<@Nullable Object> attach) {
        if (!(state.get(CoreFields.EFFECT_NAME) instanceof String name)) {
            throw new IllegalArgumentException("effect " + state.effect() + " in the snapshot has no name");
        }
        Binding binding = stack.host.world().content().bind(name, null, (Id) state.get(CoreFields.COMMAND_ID));
        Effect effect = new Effect(stack, state.effect(), binding);
        stack.place(effect, stack.size());
        fill(effect, state, attach);
        stack.schedule(effect);
    }

    private static void fill(Entity entity, EntityState state, UnaryOperator<@Nullable Object> attach) {
        if (entity instanceof Host) {
            entity.allocate(4 * Integer.highestOneBit(Math.max(state.fields().size() - 2, 1)));
        }
        for (FieldValue entry : state.fields()) {
            entity.restore(entry.field(), Objects.requireNonNull(Values.replaceReferences(entry.value(), attach)));
        }
    }

    private static Definition definitionOf(World world, EntityState state) {
        Object id = state.get(CoreFields.OBJECT_ID);
        Definition definition = id instanceof Id known ? world.content().definition(known) : null;
        if (definition == null) {
            throw new IllegalArgumentException(
                    "the snapshot has an object of the definition " + id + ", which the content lacks");
        }
        return definition;
    }

    /** Stands for a deleted object that some field still refers to. */
    private static SimObject ghost(World world, int number) {
        SimObject ghost =
                new SimObject(world.door, number, Definition.builder("NONE").build());
        ghost.abandon();
        return ghost;
    }
}
