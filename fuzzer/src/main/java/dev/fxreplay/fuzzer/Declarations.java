package dev.fxreplay.fuzzer;

import dev.fxreplay.script.Contents;
import dev.fxreplay.script.engine.Moves;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Move;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a designer tells the fuzzer, as global script functions anywhere in the content: {@code FuzzMove*}, {@code
 * FuzzCheck*}, {@code FuzzActors}, {@code FuzzSpells} and {@code FuzzWaivers}.
 */
final class Declarations {
    private static final String MOVE = "FuzzMove";
    private static final String CHECK = "FuzzCheck";
    private static final String ACTORS = "FuzzActors";
    private static final String SPELLS = "FuzzSpells";
    private static final String WAIVERS = "FuzzWaivers";
    private static final String KNOWN = "(" + MOVE + "|" + CHECK + ").+|" + String.join("|", ACTORS, SPELLS, WAIVERS);

    private final Contents contents;
    private final Map<String, ScriptFunction> functions = new TreeMap<>();

    Declarations(Contents contents) {
        this.contents = contents;
        for (ScriptFunction function : contents.program().functions()) {
            String name = function.name();
            if (name.matches(KNOWN) && !function.syntax().global()) {
                throw mistake(function, "write it as \"global func " + name + "\"");
            } else if (name.matches(KNOWN)) {
                functions.put(name, function);
            } else if (name.matches("Fuzz[A-Z].*") && function.syntax().global()) {
                throw mistake(
                        function,
                        "the fuzzer knows FuzzMove<Name>, FuzzCheck<Name>, FuzzActors, FuzzSpells and FuzzWaivers");
            }
        }
    }

    /** The moves and checks. Each takes nothing, the actor, or for a move also whom it is aimed at. */
    Playbook playbook() {
        Playbook playbook = Playbook.EMPTY;
        for (ScriptFunction function : functions.values()) {
            String name = function.name();
            int parameters = Math.min(function.syntax().parameters().size(), 2);
            if (name.startsWith(MOVE)) {
                List<@Nullable Object> args = Arrays.asList(name, Move.ACTOR, Move.OTHER);
                Move move = new Move(
                        name.substring(MOVE.length()), Moves.CALL.name(), null, args.subList(0, 1 + parameters), null);
                playbook = playbook.offer(move);
            } else if (name.startsWith(CHECK)) {
                playbook = playbook.check(name.substring(CHECK.length()), world -> ask(world, name, parameters > 0));
            }
        }
        return playbook;
    }

    private static @Nullable String ask(World world, String check, boolean perActor) {
        for (Slot slot : perActor ? Slot.ACTORS : List.of(Slot.WORLD)) {
            if (!perActor || world.object(slot.toString()) != null) {
                Object answer =
                        world.submit(Input.of(world.nextFrame(), Moves.CALL.name(), null, check, slot.target()));
                // Only text complains, so that a check may also return true for "all is well".
                if (answer instanceof String complaint) {
                    return complaint;
                }
            }
        }
        return null;
    }

    void configure(Fuzzer fuzzer) {
        each(ACTORS, "a list of ids", value -> value instanceof Id id ? () -> fuzzer.defaultActor(id) : null);
        each(
                SPELLS,
                "a list of ids and names",
                value -> value instanceof Id || value instanceof String
                        ? () -> fuzzer.defaultSpell(value.toString())
                        : null);
        each(WAIVERS, "a list of [\"invariant\", spell or \"effect\", \"reason\"]", value -> {
            if (value instanceof ValueArray row
                    && row.size() == 3
                    && row.get(0) instanceof String invariant
                    && row.get(1) != null
                    && row.get(2) instanceof String reason) {
                return () -> fuzzer.waive(new Waiver(Invariant.named(invariant), String.valueOf(row.get(1)), reason));
            }
            return null;
        });
    }

    /** Calls the function, and acts on each element of its list. An element with no action is a mistake. */
    private void each(String name, String shape, Function<@Nullable Object, @Nullable Runnable> reader) {
        ScriptFunction function = functions.get(name);
        if (function == null) {
            return;
        }
        Object result;
        try {
            result = World.start(contents.content()).submit(Input.of(0, Moves.CALL.name(), null, name));
        } catch (MatchAborted abort) {
            throw mistake(function, abort.getMessage());
        }
        if (!(result instanceof ValueArray list)) {
            throw mistake(function, "it must return " + shape);
        }
        for (int i = 0; i < list.size(); i++) {
            Runnable action = reader.apply(list.get(i));
            if (action == null) {
                throw mistake(function, "it must return " + shape + ", but has " + Values.show(list.get(i)));
            }
            try {
                action.run();
            } catch (BadInputException refused) {
                throw mistake(function, String.valueOf(refused.getMessage()));
            }
        }
    }

    private static BadInputException mistake(ScriptFunction function, String message) {
        return new BadInputException(function.source()
                .error(function.syntax().at(), function.name() + ": " + message)
                .toString());
    }
}
