package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import org.jspecify.annotations.Nullable;

@Doc("Fire and explosions")
public final class FireFunctions {
    private FireFunctions() {}

    @Doc("Adds the effect `Fire`. False if the object burns already, is a corpse, or an effect forbids it.")
    public static boolean Incinerate(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject != null && subject.incinerate(Subject.culprit(context, 0));
    }

    @Doc("Removes the effects named `*Fire*` but not `Int*`.")
    public static boolean Extinguish(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject != null && subject.extinguish();
    }

    @Doc("Whether an object burns or has an effect named `*Fire*`.")
    public static @Nullable Boolean OnFire(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? null : subject.isOnFire();
    }

    @Doc("Adds damage, takes a third as much energy, and may set the object on fire.")
    public static boolean BlastObject(Context context, int level, @Nullable SimObject object, int playerPlusOne) {
        SimObject subject = context.orSelf(object);
        if (subject == null || subject.isDeleted()) {
            return false;
        }
        subject.blast(level, Subject.culprit(context, playerPlusOne));
        return true;
    }

    @Doc("Blasts the objects at a place and flings those around it, or blasts a container and its contents.")
    public static boolean BlastObjects(
            Context context,
            int x,
            int y,
            int level,
            @Nullable SimObject container,
            int playerPlusOne,
            @Nullable SimObject layer) {
        new Blast(context, x, y, level, Subject.culprit(context, playerPlusOne), layer).strike(container);
        return true;
    }

    @Doc("Deletes an object and blasts what is around it. The cue `Explode` stands for sound, particles and the hole.")
    public static boolean Explode(Context context, int level, @Nullable SimObject object) {
        SimObject bomb = context.orSelf(object);
        if (bomb == null) {
            return false;
        }
        int x = bomb.x();
        int y = bomb.y();
        Blast blast = new Blast(context, x, y, level, bomb.get(CoreFields.CONTROLLER), bomb.get(ObjectFunctions.LAYER));
        SimObject container = Inventory.container(bomb);
        SimObject shelter = container;
        while (shelter != null && !Kind.of(shelter).has("ContainBlast")) {
            shelter = Inventory.container(shelter);
        }
        ObjectFunctions.RemoveObject(context, bomb, false);
        CueFunctions.cue(context, "Explode", x, y, level, shelter);
        blast.strike(container);
        if (shelter != container) {
            blast.strike(shelter);
        }
        return true;
    }
}
