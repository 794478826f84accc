package dev.fxreplay.sim.links;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.Symbol;
import org.jspecify.annotations.Nullable;

/** Sends events. Each is a command, so from outside a callback it is an input. */
public final class Links {
    /** Events that may be delivered inside each other. */
    public static final int MAX_DEPTH = 64;

    /** Events that may be delivered in one frame. */
    public static final int MAX_EVENTS_PER_FRAME = 100_000;

    public static final BoolField ENABLED = BoolField.named("links.enabled", true);
    public static final BoolField VISIBLE = BoolField.named("links.visible", true);

    private static final Symbol NOTICE = Symbol.of("Notice");

    private Links() {}

    /** Sends an event from nobody. Any object can receive one; only an asset has links. */
    public static void send(SimObject target, int event, float... parameters) {
        send(target, Message.of(event, parameters), null);
    }

    /** Delivers the message, and all that follows from it, before it returns. */
    public static void send(SimObject target, Message message, @Nullable SimObject sender) {
        if (!target.isDeleted()) {
            target.call(
                    LinkCommand.SEND.command(),
                    message.toArgs(Scene.of(target.world().content()), sender));
        }
    }

    /** Moves an object. Triggers notice a player's move at the end of the tick. */
    public static void place(SimObject object, int pixelX, int pixelY) {
        object.call(LinkCommand.PLACE.command(), pixelX, pixelY);
    }

    /** An asset sends itself an event, as the built-in kinds do to make their links fire. */
    public static void tell(SimObject self, int event) {
        send(self, Message.ofBits(event), self);
    }

    /** As {@link #tell}, but an error ends here, so that it does not keep other assets from their turn. */
    static void tellReporting(SimObject self, int event) {
        self.callback(NOTICE, Args.NONE, (host, args) -> {
            tell(self, event);
            return null;
        });
    }

    /** Skips a target that is missing. */
    static void sendToAsset(World world, int id, Message message, @Nullable SimObject sender) {
        SimObject target = Scene.of(world.content()).object(world, id);
        if (target != null) {
            send(target, message, sender);
        }
    }
}
