package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.GFXOV_MODE_Base;
import static dev.fxreplay.script.engine.ObjectConstants.GFXOV_MODE_ExtraGraphics;
import static dev.fxreplay.script.engine.ObjectConstants.GFXOV_MODE_Object;
import static dev.fxreplay.script.engine.ObjectConstants.GFX_BLIT_Custom;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("Appearance")
public final class AppearanceFunctions {
    static final IntField MODULATION = IntField.named("clrModulation");
    static final IntField COLOR = IntField.named("color");
    static final IntField VISIBILITY = IntField.named("visibility");
    static final IntField VIEW_RANGE = IntField.named("viewRange");

    /** 0 stands for the definition's. */
    static final IntField BLIT_MODE = IntField.named("blitMode");

    static final TypedField<String> GRAPHICS = TypedField.named("graphics", String.class);

    /** Nil stands for the object's own definition. */
    static final TypedField<Id> GRAPHICS_SOURCE = TypedField.named("graphics.source", Id.class);

    /** For each overlay's number, its modulation and blit mode. */
    static final TypedField<ValueMap> OVERLAYS = TypedField.named("overlays", ValueMap.class);

    private static final int OVERLAY_MODULATION = 0;
    private static final int OVERLAY_BLIT_MODE = 1;
    private static final int WHITE = 0xffffff;
    private static final int LEAST_VIEW_RANGE = 128;

    private AppearanceFunctions() {}

    @Doc("The tint of an object or one of its overlays.")
    public static long GetClrModulation(Context context, @Nullable SimObject object, int overlay) {
        return overlay == 0
                ? Subject.get(context, object, MODULATION)
                : overlay(context.orSelf(object), overlay, OVERLAY_MODULATION);
    }

    @Doc("Tints an object or one of its overlays.")
    public static boolean SetClrModulation(Context context, int color, @Nullable SimObject object, int overlay) {
        return overlay == 0
                ? Subject.set(context, object, MODULATION, color)
                : setOverlay(context.orSelf(object), overlay, OVERLAY_MODULATION, color);
    }

    @Doc("The colour of the parts that show the owner.")
    public static long GetColorDw(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, COLOR);
    }

    @Doc("Sets that colour, if the graphics are `ColorByOwner`.")
    public static boolean SetColorDw(Context context, int color, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject != null && Subject.set(context, subject, COLOR, showsOwner(subject) ? color : 0);
    }

    @Doc("0, as in the game.")
    public static int GetColor(Context context, @Nullable SimObject object) {
        return 0;
    }

    @Doc("The `VIS_` flags that say who sees an object.")
    public static long GetVisibility(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, VISIBILITY);
    }

    @Doc("Sets who sees an object.")
    public static boolean SetVisibility(Context context, int flags, @Nullable SimObject object) {
        return Subject.set(context, object, VISIBILITY, flags);
    }

    @Doc("How an object or overlay is drawn.")
    public static long GetObjectBlitMode(Context context, @Nullable SimObject object, int overlay) {
        SimObject subject = context.orSelf(object);
        if (subject == null || overlay != 0) {
            return overlay(subject, overlay, OVERLAY_BLIT_MODE);
        }
        return subject.get(BLIT_MODE) != 0 ? subject.get(BLIT_MODE) : Kind.of(subject).blitMode;
    }

    @Doc("Sets how an object or overlay is drawn; 0 is the definition's way. Gives an object's mode before.")
    public static long SetObjectBlitMode(Context context, int mode, @Nullable SimObject object, int overlay) {
        if (overlay != 0) {
            return setOverlay(context.orSelf(object), overlay, OVERLAY_BLIT_MODE, mode) ? 1 : NIL;
        }
        long before = GetObjectBlitMode(context, object, 0);
        Subject.set(context, object, BLIT_MODE, mode == 0 ? 0 : mode | GFX_BLIT_Custom);
        return before;
    }

    @Doc(
            "Chooses an object's graphics, or adds or removes an overlay; also a cue. Any name counts as present, since pictures are not read.")
    public static boolean SetGraphics(
            Context context,
            @Nullable String name,
            @Nullable SimObject object,
            @Nullable Id source,
            int overlay,
            int mode,
            @Nullable String action,
            int blitMode,
            @Nullable SimObject shown) {
        SimObject subject = context.orSelf(object);
        if (subject == null
                || subject.isDeleted()
                || overlay < 0
                || (source != null && Kind.of(context.world(), source) == null)) {
            return false;
        }
        CueFunctions.cue(context, "SetGraphics", name, subject, source, overlay, mode, action, blitMode, shown);
        if (overlay == 0) {
            subject.set(GRAPHICS, "".equals(name) ? null : name);
            subject.set(GRAPHICS_SOURCE, subject.id().equals(source) ? null : source);
            subject.set(COLOR, showsOwner(subject) ? subject.get(COLOR) : 0);
            return true;
        }
        long tint = overlay(subject, overlay, OVERLAY_MODULATION);
        boolean removes = mode == GFXOV_MODE_Object ? shown == null : source == null;
        boolean adds = !removes && mode >= GFXOV_MODE_Base && mode <= GFXOV_MODE_ExtraGraphics;
        ValueMap overlays = subject.get(OVERLAYS);
        overlays = overlays == null ? new ValueMap() : overlays.writable();
        if (adds) {
            overlays.put(overlay, ValueArray.of(tint == NIL ? WHITE : (int) tint, blitMode));
        } else {
            overlays.remove(overlay);
        }
        subject.set(OVERLAYS, overlays.size() == 0 ? null : overlays);
        return adds || (removes && tint != NIL);
    }

    @Doc("The first overlay number from that one on that the object does not use.")
    public static long GetUnusedOverlayID(Context context, int from, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        int number = from;
        while (overlay(subject, number, OVERLAY_MODULATION) != NIL) {
            number++;
        }
        return subject == null || from == 0 ? NIL : number;
    }

    @Doc("Sets how far an object clears the fog of war.")
    public static int SetPlrViewRange(Context context, int range, @Nullable SimObject object, boolean exact) {
        return Subject.set(context, object, VIEW_RANGE, exact || range <= 0 ? range : Math.max(range, LEAST_VIEW_RANGE))
                ? 1
                : 0;
    }

    /** After a change of definition. */
    static void adapt(SimObject object, Kind kind) {
        object.set(GRAPHICS, null);
        object.set(GRAPHICS_SOURCE, null);
        object.set(COLOR, kind.has("ColorByOwner") ? object.get(COLOR) : 0);
    }

    private static boolean showsOwner(SimObject object) {
        Kind source = Kind.of(object.world(), object.get(GRAPHICS_SOURCE));
        return (source == null ? Kind.of(object) : source).has("ColorByOwner");
    }

    private static long overlay(@Nullable SimObject object, int number, int property) {
        return object != null
                        && object.peek(OVERLAYS.field()) instanceof ValueMap overlays
                        && overlays.peek(number) instanceof ValueArray properties
                ? (int) properties.bitsAt(property)
                : NIL;
    }

    private static boolean setOverlay(@Nullable SimObject object, int number, int property, int value) {
        if (object == null || overlay(object, number, property) == NIL) {
            return false;
        }
        object.setElement(OVERLAYS.field(), List.of(number, property), value);
        return true;
    }
}
