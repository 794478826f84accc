package dev.fxreplay.sim;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ScriptError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The objects that exist: how they come and go, and the order in which they run. */
final class Roster {
    private static final int PLACE_BITS = 28;

    private final World world;
    private final Map<Integer, SimObject> byNumber = new HashMap<>();
    private final Map<String, SimObject> byName = new HashMap<>();
    private final TreeMap<Long, SimObject> byOrder = new TreeMap<>();
    private final Map<Id, TreeMap<Long, SimObject>> byId = new HashMap<>();
    /** Objects that can move run next to the others of their id and tier. */
    private final Map<String, TreeMap<Long, SimObject>> groups = new HashMap<>();

    private final List<SimObject> unsorted = new ArrayList<>();

    @Nullable
    ObjectIndex index;

    Roster(World world) {
        this.world = world;
    }

    int size() {
        return byNumber.size();
    }

    @Nullable
    SimObject byNumber(int number) {
        return byNumber.get(number);
    }

    @Nullable
    SimObject byName(String name) {
        return byName.get(name);
    }

    @Nullable
    SimObject first() {
        return valueOf(byOrder.firstEntry());
    }

    @Nullable
    SimObject last() {
        return valueOf(byOrder.lastEntry());
    }

    int count(Id id) {
        TreeMap<Long, SimObject> objects = byId.get(id);
        return objects == null ? 0 : objects.size();
    }

    @Nullable
    SimObject lastBefore(Id id, long order) {
        TreeMap<Long, SimObject> objects = byId.get(id);
        return objects == null ? null : valueOf(objects.lowerEntry(order));
    }

    /** The objects of this one's id. */
    NavigableMap<Long, SimObject> kin(SimObject object) {
        return byId.computeIfAbsent(object.id(), id -> new TreeMap<>());
    }

    private static @Nullable SimObject valueOf(Map.@Nullable Entry<Long, SimObject> entry) {
        return entry == null ? null : entry.getValue();
    }

    /** Null if there is no such definition, or the object deleted itself at once. */
    @Nullable
    SimObject create(Id id, @Nullable String name, Args args) {
        Definition definition = world.content().definition(id);
        if (definition == null) {
            return null;
        } else if (size() == Limits.OBJECTS) {
            throw ScriptError.overBudget("at most " + Limits.OBJECTS + " objects can exist at once");
        } else if (world.globals().get(CoreFields.OBJECTS_PLACED) >= (1 << PLACE_BITS) - Limits.OBJECTS) {
            throw ScriptError.overBudget("this match has created as many objects as one can");
        } else if (name != null && byName.containsKey(name)) {
            throw new ScriptError("an object named " + name + " exists already");
        }
        SimObject object = new SimObject(world.door, world.globals().add(CoreFields.OBJECTS_CREATED, 1), definition);
        object.set(CoreFields.OBJECT_ID, id);
        object.set(CoreFields.OBJECT_NAME, name);
        object.set(CoreFields.CATEGORY, definition.category());
        choosePlace(object);
        admit(object);
        if ((definition.category() & Definition.LIVING) != 0) {
            object.set(CoreFields.ALIVE, true);
            object.set(CoreFields.ENERGY, object.maxEnergy());
        }
        definition.behavior().created(object, args);
        return object.isDeleted() ? null : object;
    }

    /** Enters an object whose fields are set. */
    void admit(SimObject object) {
        byNumber.put(object.number(), object);
        if (object.peek(CoreFields.OBJECT_NAME) instanceof String name) {
            byName.put(name, object);
        }
        link(object);
        if (object.get(CoreFields.UNSORTED)) {
            unsorted.add(object);
        } else {
            joinGroup(object);
        }
    }

    void delete(SimObject object, Args args) {
        if (!object.isDeleted()) {
            object.definition.behavior().deleting(object);
        }
        world.removing.stopAll(object.effects(), StopReason.DELETED);
        object.effects().clear();
        if (!object.isDeleted()) {
            object.definition.behavior().leaving(object);
        }
        // Any of those callbacks may have deleted it already.
        if (object.isDeleted()) {
            return;
        }
        object.effects().clear();
        byNumber.remove(object.number());
        if (object.peek(CoreFields.OBJECT_NAME) instanceof String name) {
            byName.remove(name);
        }
        leaveGroup(object);
        unlink(object);
        object.drop(CoreFields.OBJECT_ID);
        object.definition.behavior().deleted(object, args);
        for (Effect effect : object.commanded().sorted()) {
            world.removing.endSilently(effect);
            effect.setCommandTarget(null);
        }
    }

    /** Marks an object to take a new place once all objects have run. */
    void unsort(SimObject object) {
        if (!object.isDeleted() && !object.get(CoreFields.UNSORTED)) {
            leaveGroup(object);
            object.set(CoreFields.UNSORTED, true);
            unsorted.add(object);
        }
    }

    boolean hasUnsorted() {
        return !unsorted.isEmpty();
    }

    void resort() {
        if (unsorted.isEmpty()) {
            return;
        }
        unsorted.sort((a, b) -> Long.compare(b.order, a.order));
        world.door.beginUpkeep();
        for (SimObject object : unsorted) {
            if (!object.isDeleted()) {
                unlink(object);
                object.set(CoreFields.UNSORTED, false);
                choosePlace(object);
                link(object);
                joinGroup(object);
            }
        }
        world.door.endUpkeep();
        unsorted.clear();
    }

    /** Moves an object to another's place in their tier. That one and those between move up by one. */
    void takePlace(SimObject object, SimObject other) {
        List<SimObject> span = new ArrayList<>(
                object.order < other.order
                        ? byOrder.subMap(object.order, true, other.order, true).values()
                        : byOrder.subMap(other.order, true, object.order, true)
                                .descendingMap()
                                .values());
        int[] groupPlaces = new int[span.size()];
        int[] places = new int[span.size()];
        for (int i = 0; i < span.size(); i++) {
            groupPlaces[i] = span.get(i).get(CoreFields.RUN_GROUP);
            places[i] = span.get(i).get(CoreFields.RUN_PLACE);
            leaveGroup(span.get(i));
            unlink(span.get(i));
        }
        for (int i = 0; i < span.size(); i++) {
            SimObject moved = span.get((i + 1) % span.size());
            moved.set(CoreFields.RUN_GROUP, groupPlaces[i]);
            moved.set(CoreFields.RUN_PLACE, places[i]);
            link(moved);
            if (!moved.get(CoreFields.UNSORTED)) {
                joinGroup(moved);
            }
        }
        world.charge(span.size());
    }

    void invalidate(SimObject object) {
        if (index != null) {
            index.invalidate(object);
        }
    }

    /** Last in its group, and a new group last in its tier. */
    private void choosePlace(SimObject object) {
        int place = world.globals().add(CoreFields.OBJECTS_PLACED, 1);
        object.set(CoreFields.RUN_TIER, object.category() & Definition.SORT_BITS);
        object.set(CoreFields.RUN_PLACE, place);
        TreeMap<Long, SimObject> group = isGrouped(object) ? groups.get(groupKey(object)) : null;
        int groupPlace = group == null ? place : group.lastEntry().getValue().get(CoreFields.RUN_GROUP);
        object.set(CoreFields.RUN_GROUP, isGrouped(object) ? groupPlace : 0);
    }

    private static boolean isGrouped(SimObject object) {
        return (object.get(CoreFields.RUN_TIER) & Definition.STATIC_BACK) == 0;
    }

    private static String groupKey(SimObject object) {
        return (char) object.get(CoreFields.RUN_TIER) + object.id().name();
    }

    private void joinGroup(SimObject object) {
        if (isGrouped(object)) {
            groups.computeIfAbsent(groupKey(object), key -> new TreeMap<>()).put(object.order, object);
        }
    }

    private void leaveGroup(SimObject object) {
        if (isGrouped(object) && !object.get(CoreFields.UNSORTED)) {
            groups.computeIfPresent(groupKey(object), (key, group) -> {
                group.remove(object.order);
                return group.isEmpty() ? null : group;
            });
        }
    }

    private void link(SimObject object) {
        long tierAndGroup = (long) object.get(CoreFields.RUN_TIER) << PLACE_BITS | object.get(CoreFields.RUN_GROUP);
        object.order = tierAndGroup << PLACE_BITS | object.get(CoreFields.RUN_PLACE);
        object.earlier = valueOf(byOrder.lowerEntry(object.order));
        object.later = object.earlier == null ? first() : object.earlier.later;
        byOrder.put(object.order, object);
        kin(object).put(object.order, object);
        // A ticket stands for a place in the run order.
        object.ticket = 0;
        invalidate(object);
        if (object.earlier != null) {
            object.earlier.later = object;
        }
        if (object.later != null) {
            object.later.earlier = object;
        }
    }

    /** The object keeps its own links, so that a walk which is at it can go on. */
    private void unlink(SimObject object) {
        byOrder.remove(object.order);
        kin(object).remove(object.order);
        invalidate(object);
        if (object.earlier != null) {
            object.earlier.later = object.later;
        }
        if (object.later != null) {
            object.later.earlier = object.earlier;
        }
    }
}
