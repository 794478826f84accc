package dev.fxreplay.sim;

import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a player can do: an input with {@link #ACTOR} and {@link #OTHER} standing for the objects involved.
 *
 * @param name what reports call it; moves of one name are variants of one spell
 * @param target {@link #ACTOR}, {@link #OTHER}, a named object, or null for the world
 * @param end the move that ends what this one started, such as taking off an amulet
 */
public record Move(
        String name,
        String command,
        @Nullable ObjectName target,
        List<@Nullable Object> args,
        @Nullable Move end) {
    /** Stands for the living object that makes the move. */
    public static final ObjectName ACTOR = new ObjectName("<actor>");

    /** Stands for the living object that the move is aimed at, which may be the actor. */
    public static final ObjectName OTHER = new ObjectName("<other>");

    public Move {
        args = Args.of(args.toArray()).asList();
    }

    /** A command with the actor as its target. */
    public static Move of(String name, String command, @Nullable Object... args) {
        return new Move(name, command, ACTOR, Args.of(args).asList(), null);
    }

    /** Adds a Java effect to the actor. */
    public static Move adding(EffectType type, @Nullable Object... parameters) {
        Args args = Args.of(parameters).after(type.name(), type.priority(), type.interval(), null, null);
        return new Move(type.name(), BuiltIn.ADD_EFFECT.command(), ACTOR, args.asList(), null);
    }

    /** The same command with another target; null for the world. */
    public Move on(@Nullable ObjectName otherTarget) {
        return new Move(name, command, otherTarget, args, end);
    }

    public Move endedBy(Move move) {
        return new Move(name, command, target, args, move);
    }

    /** Whether it involves {@link #OTHER}. */
    public boolean isAimed() {
        return OTHER.equals(target) || args.contains(OTHER);
    }

    /** The input for that frame and those objects. */
    public Input input(int frame, ObjectName actor, ObjectName other) {
        List<@Nullable Object> filled = new ArrayList<>(args.size());
        for (Object arg : args) {
            filled.add(Values.replaceReferences(arg, name -> fill(name, actor, other)));
        }
        return new Input(frame, command, fill(target, actor, other), filled);
    }

    private static @Nullable Object fill(@Nullable Object name, ObjectName actor, ObjectName other) {
        return ACTOR.equals(name) ? actor : OTHER.equals(name) ? other : name;
    }
}
