package dev.fxreplay.sim;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Args;

/** What a kind of object adds to the simulator's own rules. Like all content it keeps its state in fields. */
public interface ObjectBehavior {
    ObjectBehavior PLAIN = new ObjectBehavior() {};

    /** The object exists and has its place. It may delete itself here. */
    default void created(SimObject object, Args args) {}

    /** Deletion begins; the effects have not stopped yet. */
    default void deleting(SimObject object) {}

    /** The effects are gone; the object is about to be. */
    default void leaving(SimObject object) {}

    /** The object is gone. Its fields can still be read. The arguments are those of {@link SimObject#delete(Args)}. */
    default void deleted(SimObject object, Args args) {}

    /** The effects have stopped and none has revived it. */
    default void died(SimObject object, int killer) {}

    /** Its damage has changed by what the effects let through. */
    default void damaged(SimObject object, int change, int player) {}

    /** It was set alive or dead outside a death, or its category or its being on fire has changed. */
    default void statusChanged(SimObject object) {}

    /** It is about to catch fire. Returns the fire's look, or 0 for the usual one. */
    default int igniting(SimObject object, int player) {
        return 0;
    }

    default void ignited(SimObject object, int player) {}

    /** One frame of fire shrinks it by a thousandth. */
    default void burnDown(SimObject object) {
        if (object.add(CoreFields.CON, -100) <= 0) {
            object.delete();
        }
    }

    /** Whether that player exists, and so can be blamed for a fire's harm. */
    default boolean isPlayer(int player) {
        return player >= 0;
    }

    /** In thousandths of a displayed point. */
    default int maxEnergy(SimObject object) {
        return object.definition().maxEnergy();
    }
}
