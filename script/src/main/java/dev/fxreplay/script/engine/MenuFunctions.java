package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

@Doc("Menus")
public final class MenuFunctions {
    /** The open menu's id, or 0 if it has none; nil while no menu is open. */
    private static final Field MENU = Field.named("menu");

    private static final IntField ITEMS = IntField.named("menu.items");
    private static final IntField SELECTION = IntField.named("menu.selection", -1);

    private MenuFunctions() {}

    @Doc("Opens a menu; also a cue. Nobody chooses from it, but a match can `call` an item's function.")
    public static boolean CreateMenu(
            Context context,
            @Nullable Id symbol,
            @Nullable SimObject object,
            @Nullable SimObject commandTarget,
            int extra,
            @Nullable String caption,
            int extraData,
            int style,
            boolean permanent,
            @Nullable Id menuId) {
        SimObject subject = context.orSelf(object);
        if (subject == null
                || (isOpen(subject) && new Hook("MenuQueryCancel").ask(subject, subject.get(SELECTION), subject))) {
            return false;
        }
        close(subject);
        subject.set(MENU, menuId != null ? menuId : symbol != null ? symbol : (Object) 0);
        return CueFunctions.cue(
                context,
                "CreateMenu",
                symbol,
                subject,
                commandTarget,
                extra,
                caption,
                extraData,
                style,
                permanent,
                menuId);
    }

    @Doc("Adds an item to the open menu; also a cue.")
    public static boolean AddMenuItem(
            Context context,
            @Nullable String caption,
            @Nullable String command,
            @Nullable Id item,
            @Nullable SimObject object,
            @Nullable Object... more) {
        SimObject subject = context.orSelf(object);
        if (subject == null || !isOpen(subject)) {
            return false;
        }
        int index = subject.add(ITEMS, 1) - 1;
        if (subject.get(SELECTION) < 0 && command != null && !command.isEmpty()) {
            subject.set(SELECTION, index);
        }
        return CueFunctions.cue(
                context,
                "AddMenuItem",
                Args.of(more).after(caption, command, item, subject).asList().toArray());
    }

    @Doc("Empties the open menu.")
    public static boolean ClearMenuItems(Context context, @Nullable SimObject object) {
        return isOpen(context.orSelf(object))
                && Subject.set(context, object, ITEMS, 0)
                && Subject.set(context, object, SELECTION, -1);
    }

    @Doc("Closes an object's menu.")
    public static boolean CloseMenu(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            close(subject);
        }
        return subject != null;
    }

    @Doc("The id of the open menu.")
    public static @Nullable Object GetMenu(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? Integer.valueOf(-1) : subject.get(MENU);
    }

    @Doc("The index of the selected item, or -1.")
    public static int GetMenuSelection(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, SELECTION, -1);
    }

    @Doc("Selects an item of the open menu.")
    public static boolean SelectMenuItem(Context context, int index, @Nullable SimObject object) {
        if (index >= 0 && index < Subject.get(context, object, ITEMS, 0)) {
            Subject.set(context, object, SELECTION, index);
        }
        return isOpen(context.orSelf(object));
    }

    @Doc("A cue, if a menu is open.")
    public static boolean SetMenuSize(Context context, int columns, int rows, @Nullable SimObject object) {
        return isOpen(context.orSelf(object)) && CueFunctions.cue(context, "SetMenuSize", columns, rows, object);
    }

    @Doc("A cue, if a menu is open.")
    public static boolean SetMenuDecoration(Context context, @Nullable Id decoration, @Nullable SimObject object) {
        return isOpen(object) && CueFunctions.cue(context, "SetMenuDecoration", decoration, object);
    }

    @Doc("A cue, if a menu is open.")
    public static boolean SetMenuTextProgress(Context context, int progress, @Nullable SimObject object) {
        return isOpen(object) && CueFunctions.cue(context, "SetMenuTextProgress", progress, object);
    }

    private static boolean isOpen(@Nullable SimObject object) {
        return object != null && object.bits(MENU) != Values.NIL;
    }

    static void close(SimObject object) {
        if (isOpen(object)) {
            object.set(MENU, null);
            object.set(ITEMS, 0);
            object.set(SELECTION, -1);
        }
    }
}
