package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.NO_OWNER;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.TypedField;
import org.jspecify.annotations.Nullable;

/** The commonest shape of an engine function: it reads or sets one field of the given object, or else of the caller. */
final class Subject {
    private Subject() {}

    /** Nil without an object. */
    static long get(Context context, @Nullable SimObject object, IntField field) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : subject.get(field);
    }

    static int get(Context context, @Nullable SimObject object, IntField field, int withoutObject) {
        SimObject subject = context.orSelf(object);
        return subject == null ? withoutObject : subject.get(field);
    }

    static @Nullable Boolean get(Context context, @Nullable SimObject object, BoolField field) {
        SimObject subject = context.orSelf(object);
        return subject == null ? null : subject.get(field);
    }

    static <T> @Nullable T get(Context context, @Nullable SimObject object, TypedField<T> field) {
        SimObject subject = context.orSelf(object);
        return subject == null ? null : subject.get(field);
    }

    /** False without an object. */
    static boolean set(Context context, @Nullable SimObject object, IntField field, int value) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            subject.set(field, value);
        }
        return subject != null;
    }

    /** False without an object. */
    static boolean set(Context context, @Nullable SimObject object, Field field, @Nullable Object value) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            subject.set(field, value);
        }
        return subject != null;
    }

    /** Many functions take positions relative to the caller. */
    static int x(Context context) {
        SimObject self = context.self();
        return self == null ? 0 : self.x();
    }

    static int y(Context context) {
        SimObject self = context.self();
        return self == null ? 0 : self.y();
    }

    /** The player that an argument names, counted from 1, or for 0 the one who controls the caller. */
    static int culprit(Context context, int playerPlusOne) {
        return playerPlusOne != 0 ? playerPlusOne - 1 : get(context, null, CoreFields.CONTROLLER, NO_OWNER);
    }
}
