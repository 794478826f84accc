package dev.fxreplay.replayer.minimize;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Makes inputs refer to objects by name, since dropping one spawn changes the numbers of all later objects. */
final class InputNames {
    private static final String SPAWN = BuiltIn.CREATE_OBJECT.command();
    private static final int NAME_ARGUMENT = 1;

    private InputNames() {}

    /** The same match, in which every object that an input spawns has a name and is called by it. */
    static List<Input> byName(MatchContent content, Settings settings, List<Input> inputs) {
        Set<String> taken = spawnedNames(inputs);
        Map<Integer, ObjectName> names = new HashMap<>();
        List<Input> named = new ArrayList<>();
        UnaryOperator<@Nullable Object> rename = value ->
                value instanceof Reference ref && names.containsKey(ref.number()) ? names.get(ref.number()) : value;
        Run run = new Run(content, settings, inputs);
        while (named.size() < inputs.size() && !run.hasEnded()) {
            run.step((input, result) -> {
                Input next = replace(input, rename.apply(input.target()), rename);
                if (input.command().equals(SPAWN) && result instanceof Reference object) {
                    next = nameOf(next) == null ? withName(next, freshName(object.number(), taken)) : next;
                    names.put(object.number(), new ObjectName(Objects.requireNonNull(nameOf(next))));
                }
                named.add(next);
            });
        }
        // An input that aborts the match tells no result.
        for (Input rest : inputs.subList(named.size(), inputs.size())) {
            named.add(replace(rest, rename.apply(rest.target()), rename));
        }
        return named;
    }

    /** The inputs with nil for each argument that names an object which they do not spawn. */
    static List<Input> withoutStrangers(List<Input> inputs) {
        Set<String> spawned = spawnedNames(inputs);
        return inputs.stream()
                .map(input -> replace(
                        input,
                        input.target(),
                        value -> value instanceof ObjectName name && !spawned.contains(name.name()) ? null : value))
                .toList();
    }

    private static Input replace(Input input, @Nullable Object target, UnaryOperator<@Nullable Object> replacement) {
        List<@Nullable Object> args = new ArrayList<>();
        for (Object arg : input.args()) {
            args.add(Values.replaceReferences(arg, replacement));
        }
        return new Input(input.frame(), input.command(), target, args);
    }

    private static Set<String> spawnedNames(List<Input> inputs) {
        Set<String> names = new HashSet<>();
        for (Input input : inputs) {
            String name = input.command().equals(SPAWN) ? nameOf(input) : null;
            if (name != null) {
                names.add(name);
            }
        }
        return names;
    }

    private static @Nullable String nameOf(Input spawn) {
        return spawn.args().size() > NAME_ARGUMENT && spawn.args().get(NAME_ARGUMENT) instanceof String name
                ? name
                : null;
    }

    private static String freshName(int number, Set<String> taken) {
        String name = "object" + number;
        while (!taken.add(name)) {
            name = "_" + name;
        }
        return name;
    }

    private static Input withName(Input spawn, String name) {
        List<@Nullable Object> args = new ArrayList<>(spawn.args());
        if (args.size() > NAME_ARGUMENT) {
            args.set(NAME_ARGUMENT, name);
        } else {
            args.add(name);
        }
        return new Input(spawn.frame(), spawn.command(), spawn.target(), args);
    }
}
