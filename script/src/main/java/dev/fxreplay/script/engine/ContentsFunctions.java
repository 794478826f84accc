package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.OCF_Collection;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_HitSpeed1;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_HitSpeed2;
import static dev.fxreplay.script.engine.ObjectConstants.OCF_HitSpeed3;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.Id;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("Contents")
public final class ContentsFunctions {
    static final BoolField ENTRANCE_OPEN = BoolField.named("entranceOpen");

    private ContentsFunctions() {}

    @Doc("The container that an object is in.")
    public static @Nullable SimObject Contained(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? null : Inventory.container(subject);
    }

    @Doc("An item of the contents, or the next one that is not attached to something.")
    public static @Nullable SimObject Contents(
            Context context, int index, @Nullable SimObject container, boolean attachedToo) {
        SimObject subject = context.orSelf(container);
        SimObject item = subject == null || index < 0 ? null : Inventory.first(subject);
        for (int i = 0; item != null && (i < index || (!attachedToo && Attachment.isAttached(item))); i++) {
            item = Inventory.next(item);
        }
        return item;
    }

    @Doc("How many items there are, of one id or of all.")
    public static long ContentsCount(Context context, @Nullable Id id, @Nullable SimObject container) {
        SimObject subject = context.orSelf(container);
        return subject == null ? NIL : Inventory.count(subject, id);
    }

    @Doc("The first item with an id.")
    public static @Nullable SimObject FindContents(Context context, @Nullable Id id, @Nullable SimObject container) {
        SimObject subject = context.orSelf(container);
        return subject == null ? null : Inventory.find(subject, id, true);
    }

    @Doc("The first item with another id.")
    public static @Nullable SimObject FindOtherContents(
            Context context, @Nullable Id id, @Nullable SimObject container) {
        SimObject subject = context.orSelf(container);
        return subject == null ? null : Inventory.find(subject, id, false);
    }

    @Doc("Creates items in a container, and gives the last.")
    public static @Nullable SimObject CreateContents(
            Context context, @Nullable Id id, @Nullable SimObject container, int count) {
        SimObject subject = context.orSelf(container);
        SimObject item = null;
        for (int i = 0; subject != null && i < (count == 0 ? 1 : count); i++) {
            context.world().charge(1);
            item = Inventory.create(subject, id);
        }
        return item;
    }

    @Doc("Puts an object into a container, with `RejectEntrance`, `Collection2` and `Entrance`.")
    public static boolean Enter(Context context, @Nullable SimObject container, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject != null && Inventory.enter(subject, container);
    }

    @Doc("Puts an object out of its container at a place relative to the caller, with `Ejection` and `Departure`.")
    public static boolean Exit(
            Context context, @Nullable SimObject object, int x, int y, int rotation, int xDir, int yDir, int rDir) {
        SimObject subject = context.orSelf(object);
        if (subject == null) {
            return false;
        }
        int atX = x + Subject.x(context);
        int atY = y + Subject.y(context);
        int degrees = rotation == -1 ? context.world().random(360) : rotation;
        Attachment.cancel(subject);
        SimObject container =
                Inventory.leave(subject, atX, atY + Shapes.of(subject).y(), degrees);
        if (container == null) {
            return false;
        }
        Motion.setSpeed(subject, xDir * Fixed.ONE, yDir * Fixed.ONE);
        subject.set(Motion.R_DIR, rDir * Fixed.ONE / 10);
        return Inventory.announceExit(subject, container);
    }

    @Doc("Has an object pick an item up, if it can and `RejectCollect` allows it.")
    public static boolean Collect(Context context, @Nullable SimObject item, @Nullable SimObject collector) {
        SimObject subject = context.orSelf(collector);
        if (item == null || subject == null || !Ocf.has(subject, OCF_Collection)) {
            return false;
        }
        int speeds = Ocf.of(item, OCF_HitSpeed1 | OCF_HitSpeed2 | OCF_HitSpeed3);
        if (!Inventory.collect(item, subject)) {
            return false;
        }
        Attachment.cancel(item);
        new Hook("Collection").call(subject, item);
        for (String hit : List.of("Hit", "Hit2", "Hit3").subList(0, Integer.bitCount(speeds))) {
            new Hook(hit).call(item);
        }
        return true;
    }

    @Doc("Moves all contents from one container to another.")
    public static boolean GrabContents(Context context, @Nullable SimObject from, @Nullable SimObject to) {
        SimObject subject = context.orSelf(to);
        if (from == null || subject == null || from == subject) {
            return false;
        }
        for (SimObject item : Inventory.all(from)) {
            Inventory.enter(item, subject);
        }
        return true;
    }

    @Doc("Moves the first item to the end, and gives the new first.")
    public static @Nullable SimObject ScrollContents(Context context, @Nullable SimObject container) {
        SimObject subject = context.orSelf(container);
        if (subject == null) {
            return null;
        }
        Inventory.scroll(subject);
        return Inventory.first(subject);
    }

    @Doc("Brings an item with an id to the front, or else the next or previous one of another id.")
    public static boolean ShiftContents(
            Context context, @Nullable SimObject container, boolean backwards, @Nullable Id id, boolean callbacks) {
        SimObject subject = context.orSelf(container);
        SimObject front = subject == null ? null : Inventory.first(subject);
        if (subject == null || front == null) {
            return false;
        }
        List<SimObject> items = Inventory.all(subject);
        if (backwards && id == null) {
            Collections.reverse(items);
        }
        items.removeIf(
                item -> id == null ? item.id().equals(front.id()) : !item.id().equals(id));
        if (items.isEmpty()) {
            return false;
        }
        SimObject chosen = items.get(0);
        boolean refused = chosen == front || (callbacks && new Hook("ControlContents").ask(subject, chosen.id()));
        if (!refused && Inventory.container(chosen) == subject) {
            Inventory.bringToFront(subject, chosen);
            if (callbacks) {
                new Hook("Selection").call(chosen, subject);
            }
        }
        return true;
    }

    @Doc("1 if an object's entrance is open.")
    public static long GetEntrance(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : subject.get(ENTRANCE_OPEN) ? 1 : 0;
    }

    @Doc("Opens or closes an object's entrance.")
    public static boolean SetEntrance(Context context, boolean open, @Nullable SimObject object) {
        return Subject.set(context, object, ENTRANCE_OPEN.field(), open);
    }
}
