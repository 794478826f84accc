package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.PHYS_Current;
import static dev.fxreplay.script.engine.ObjectConstants.PHYS_StackTemporary;
import static dev.fxreplay.script.engine.ObjectConstants.PHYS_Temporary;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import org.jspecify.annotations.Nullable;

@Doc("Physicals")
public final class PhysicalFunctions {
    private PhysicalFunctions() {}

    @Doc(
            "A physical of an object or a definition. Modes other than `PHYS_Current` give nil, as for any object outside a crew.")
    public static long GetPhysical(
            Context context, @Nullable String name, int mode, @Nullable SimObject object, @Nullable Id id) {
        Physical physical = Physical.named(name);
        if (physical == null) {
            return NIL;
        } else if (object == null && id != null) {
            Kind kind = Kind.of(context.world(), id);
            return kind == null ? NIL : physical.of(kind);
        }
        SimObject subject = context.orSelf(object);
        return subject == null || mode != PHYS_Current ? NIL : physical.of(subject);
    }

    @Doc(
            "Sets a physical temporarily; `PHYS_StackTemporary` keeps the old value for `ResetPhysical`. `PHYS_Permanent` fails.")
    public static boolean SetPhysical(
            Context context, @Nullable String name, int value, int mode, @Nullable SimObject object) {
        Physical physical = Physical.named(name);
        SimObject subject = context.orSelf(object);
        if (physical == null || subject == null) {
            return false;
        }
        boolean temporary = mode == PHYS_Temporary || mode == PHYS_StackTemporary;
        if (!temporary && (mode != PHYS_Current || !subject.get(Physical.TEMPORARY))) {
            return false;
        }
        subject.set(Physical.TEMPORARY, true);
        if (mode == PHYS_StackTemporary) {
            physical.push(subject);
        }
        physical.set(subject, value);
        Life.wake(subject);
        return true;
    }

    @Doc("Takes back the latest stacked change of one physical, or all changes of all.")
    public static boolean ResetPhysical(Context context, @Nullable SimObject object, @Nullable String name) {
        SimObject subject = context.orSelf(object);
        if (subject == null || !subject.get(Physical.TEMPORARY)) {
            return false;
        }
        boolean all = name == null || name.isEmpty();
        Physical physical = Physical.named(name);
        if (!all && (physical == null || !physical.pop(subject))) {
            return false;
        }
        if (all) {
            Physical.resetAll(subject);
        } else if (!Physical.anyChanged(subject)) {
            subject.set(Physical.TEMPORARY, false);
        }
        Life.wake(subject);
        return true;
    }

    @Doc("Raises a temporary physical and its stacked values, unless they are 0.")
    public static boolean TrainPhysical(
            Context context, @Nullable String name, int by, int most, @Nullable SimObject object) {
        Physical physical = Physical.named(name);
        SimObject subject = context.orSelf(object);
        if (physical == null || subject == null || !subject.get(Physical.TEMPORARY)) {
            return false;
        }
        physical.train(subject, by, most);
        Life.wake(subject);
        return true;
    }
}
