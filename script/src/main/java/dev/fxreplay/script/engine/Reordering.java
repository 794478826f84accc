package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.sim.Alarm;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueArray;
import java.util.List;
import java.util.Objects;

/** Changes to the run order, which wait until all objects have run. What runs later is drawn in front. */
final class Reordering {
    static final Alarm ALARM = new Alarm("Reorder", Alarm.Phase.BEFORE_EFFECTS, Reordering::ring);

    private static final TypedField<ValueArray> PENDING = TypedField.named("reorderings", ValueArray.class);

    private Reordering() {}

    static void request(SimObject object, SimObject other, boolean behind) {
        Host globals = object.world().globals();
        ValueArray request = ValueArray.of(object, other, behind);
        if (globals.peek(PENDING.field()) instanceof ValueArray pending) {
            globals.setElement(PENDING.field(), List.of(pending.size()), request);
        } else {
            globals.set(PENDING, ValueArray.of(request));
            globals.setAlarm(ALARM, globals.lastPass(Alarm.Phase.BEFORE_EFFECTS) + 1);
        }
    }

    /** As in the game, the latest request comes first. */
    private static void ring(Host globals) {
        ValueArray pending = Objects.requireNonNull(globals.get(PENDING));
        globals.set(PENDING, null);
        for (int i = pending.size() - 1; i >= 0; i--) {
            if (pending.get(i) instanceof ValueArray request
                    && request.get(0) instanceof SimObject object
                    && request.get(1) instanceof SimObject other
                    && Conversions.truthOf(request.get(2)) == (object.runOrder() > other.runOrder())) {
                object.takePlaceOf(other);
            }
        }
    }
}
