package dev.fxreplay.sim.active;

import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What happens each tick. An object is visited only while an effect of its has an update, a freeze or a deadline due. */
final class Passes {
    static final Alarm UPDATE =
            new Alarm("UpdateEffects", Alarm.Phase.BEFORE_EFFECTS, host -> update((SimObject) host));

    /** Rings on the globals, whose turn comes after that of all objects. */
    static final Alarm TICK_END = new Alarm("EndTick", Alarm.Phase.AFTER_EFFECTS, Passes::endTick);

    private static final ObjectQueue LATE = new ObjectQueue("active.lateUpdate");
    private static final ObjectQueue DOOMED = new ObjectQueue("active.destroy");

    /** Objects in an array of the globals. A flag on each keeps it from being listed twice. */
    private record ObjectQueue(TypedField<ValueArray> members, BoolField listed) {
        ObjectQueue(String name) {
            this(TypedField.named(name + "Queue", ValueArray.class), BoolField.named(name));
        }

        void add(SimObject object) {
            Host globals = object.world().globals();
            if (!object.get(listed)) {
                object.set(listed, true);
                if (globals.peek(members.field()) instanceof ValueArray array) {
                    globals.setElement(members.field(), List.of(array.size()), object);
                } else {
                    globals.set(members, ValueArray.of(object));
                }
            }
            globals.setAlarm(TICK_END, globals.lastPass(Alarm.Phase.AFTER_EFFECTS) + 1);
        }

        /** Those that still exist. */
        List<SimObject> list(Host globals) {
            List<SimObject> objects = new ArrayList<>();
            if (globals.peek(members.field()) instanceof ValueArray array) {
                for (int i = 0; i < array.size(); i++) {
                    if (array.get(i) instanceof SimObject object) {
                        objects.add(object);
                    }
                }
            }
            return objects;
        }

        /** Forgets the deleted ones, and those whose flag is cleared. Returns whether any is left. */
        boolean tidy(Host globals) {
            List<SimObject> objects = list(globals);
            objects.removeIf(object -> !object.get(listed));
            globals.set(members, objects.isEmpty() ? null : ValueArray.copyOf(objects));
            return !objects.isEmpty();
        }
    }

    private Passes() {}

    /** Sees that a newly started effect gets its passes. */
    static void enter(ActiveEffect effect) {
        if (effect.type().lateUpdate != null) {
            LATE.add(effect.entity());
        }
        book(effect.entity());
    }

    /** Holds a frozen object still, and sets its alarm for the next tick in which there is something to do. */
    static void book(SimObject entity) {
        int nextTick = entity.lastPass(Alarm.Phase.BEFORE_EFFECTS) + 1;
        int due = Integer.MAX_VALUE;
        for (ActiveEffect effect : ActiveEffects.of(entity).all()) {
            boolean frozen = effect.state().get(ActiveEffect.HOLDS_FREEZE);
            if (frozen) {
                entity.set(Body.SPEED_X, 0);
                entity.set(Body.SPEED_Y, 0);
            }
            int deadline = frozen || effect.type().update != null
                    ? nextTick
                    : effect.state().get(ActiveEffect.DEADLINE);
            due = deadline == 0 ? due : Math.min(due, Math.max(deadline, nextTick));
        }
        entity.setAlarm(UPDATE, due == Integer.MAX_VALUE ? 0 : due);
    }

    private static void update(SimObject entity) {
        for (ActiveEffect effect : ActiveEffects.of(entity).all()) {
            if (effect.hasEnded()) {
                continue;
            }
            if (effect.isDue()) {
                effect.end(false);
            } else {
                effect.runUpdate();
            }
        }
        book(entity);
    }

    static void destroyLater(SimObject entity) {
        DOOMED.add(entity);
    }

    private static void endTick(Host globals) {
        List<SimObject> entities = LATE.list(globals);
        entities.sort(Comparator.comparingLong(SimObject::runOrder));
        entities.forEach(Passes::lateUpdate);
        // An interrupted end may doom further objects.
        while (DOOMED.tidy(globals)) {
            for (SimObject entity : DOOMED.list(globals)) {
                if (!entity.isDeleted()) {
                    entity.delete();
                }
            }
        }
        globals.setAlarm(TICK_END, LATE.tidy(globals) ? globals.world().frame() + 1 : 0);
    }

    private static void lateUpdate(SimObject entity) {
        ActiveEffects effects = ActiveEffects.of(entity);
        for (ActiveEffect effect : effects.all()) {
            if (!effect.hasEnded()) {
                effect.runLateUpdate();
            }
        }
        boolean wanted = false;
        for (ActiveEffect effect : effects.all()) {
            wanted |= effect.type().lateUpdate != null;
        }
        entity.set(LATE.listed(), wanted);
    }
}
