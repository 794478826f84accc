package dev.fxreplay.sim;

import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.IntField;

/** Where an object is and who moves it. This is plain state: the host engine owns physics. */
public final class Body {
    /** In pixels. */
    public static final IntField X = IntField.named("x");

    public static final IntField Y = IntField.named("y");

    /** In pixels a frame, times {@link #SPEED_UNIT}. */
    public static final IntField SPEED_X = IntField.named("xdir");

    public static final IntField SPEED_Y = IntField.named("ydir");

    public static final int SPEED_UNIT = 1 << 16;

    /** In percent of the usual. */
    public static final IntField FRICTION = IntField.named("friction", 100);

    /** Whether the object is a player's own character, as opposed to an NPC or a thing. */
    public static final BoolField PLAYER = BoolField.named("isPlayer");

    private Body() {}
}
