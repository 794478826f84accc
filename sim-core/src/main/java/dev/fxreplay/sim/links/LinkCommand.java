package dev.fxreplay.sim.links;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import org.jspecify.annotations.Nullable;

/** The commands of event links, as inputs and call events name them. */
public enum LinkCommand implements Command.Handler {
    /**
     * The event's name or id; then, in any order, up to four numbers as parameters, a string as the parameter asset and
     * an object as the sender. Each delivery is one such call on its receiver.
     */
    SEND("SendEvent"),
    /** X and y in pixels. */
    PLACE("PlaceAt");

    @SuppressWarnings("ImmutableEnumChecker") // A name and this constant.
    private final Command command;

    LinkCommand(String name) {
        command = new Command(name, this);
    }

    public Command command() {
        return command;
    }

    @Override
    public @Nullable Object run(Host target, Args args) {
        SimObject object = target.asObjectFor(command.name());
        if (this == PLACE) {
            object.set(Body.X, args.getInt(0));
            object.set(Body.Y, args.getInt(1));
            return null;
        }
        SimObject sender = null;
        for (int i = 1; i < args.size(); i++) {
            sender = args.get(i) instanceof SimObject given ? given : sender;
        }
        Scene scene = Scene.of(object.world().content());
        Delivery.deliver(scene, object, Message.of(scene.events(), args), sender);
        return null;
    }
}
