package dev.fxreplay.sim;

import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/** Runs an input as an event: finds its objects and its command in a world. */
final class Inputs {
    private Inputs() {}

    static @Nullable Object run(World world, Input input) {
        Door door = world.door;
        Host target = input.target() == null ? world.globals() : resolve(world, input.target());
        door.args().add(input.target()).addAll(input.args());
        door.begin(EventKind.INPUT, Symbol.of(input.command()), target == null ? world.globals() : target, null, 0);
        return door.endValue(target == null ? null : dispatch(input.command(), target, arguments(world, input)));
    }

    private static Args arguments(World world, Input input) {
        @Nullable Object[] values = input.args().toArray();
        for (int i = 0; i < values.length; i++) {
            // Old scripts compare strings by identity, which must not depend on where an input came from.
            values[i] = values[i] instanceof String text
                    ? text.intern()
                    : Values.replaceReferences(values[i], reference -> resolve(world, reference));
        }
        return Args.of(values);
    }

    private static @Nullable Object dispatch(String name, Host target, Args args) {
        Command command = target.world().content().command(name);
        if (command != null) {
            return command.run(target, args);
        }
        BuiltIn builtIn = BuiltIn.named(name);
        if (builtIn == null) {
            throw new MatchAborted(MatchAborted.Reason.UNSUPPORTED, "the content has no command " + name);
        }
        return builtIn.run(target, args);
    }

    private static @Nullable SimObject resolve(World world, @Nullable Object reference) {
        if (reference instanceof ObjectName name) {
            return world.object(name.name());
        }
        return reference instanceof Reference ref ? world.object(ref.number()) : null;
    }
}
