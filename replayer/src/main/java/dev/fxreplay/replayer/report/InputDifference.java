package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says how the inputs of two runs differ: late, lost, doubled, changed or reordered. */
public final class InputDifference {
    private record Command(String name, List<@Nullable Object> args) {
        static Command of(Event input) {
            return new Command(input.name(), input.args());
        }
    }

    /** One run's inputs of the frame, and all that are known from that frame on. */
    private record Run(String label, List<Event> now, List<Event> all) {}

    private InputDifference() {}

    /** The event that an input starts, with its target as it was given. */
    public static Event event(Input input) {
        List<@Nullable Object> args = new ArrayList<>();
        args.add(input.target());
        args.addAll(input.args());
        return new Event(input.frame(), 0, EventKind.INPUT, input.command(), 0, 0, null, args, null, null);
    }

    /**
     * Compares the inputs of the earliest frame in the lists; those of later frames tell a late input from a lost one.
     * Null if that frame has the same inputs on both sides.
     */
    public static @Nullable Explanation explain(
            String firstLabel, List<Event> first, String secondLabel, List<Event> second, Names names) {
        int frame = Stream.concat(first.stream(), second.stream())
                .mapToInt(Event::frame)
                .min()
                .orElse(0);
        Run a = new Run(firstLabel, inFrame(first, frame), first);
        Run b = new Run(secondLabel, inFrame(second, frame), second);
        if (commands(a.now).equals(commands(b.now))) {
            return null;
        }
        Event onlyA = surplus(a.now, b.now);
        Event onlyB = surplus(b.now, a.now);
        String evidence;
        if (onlyA == null && onlyB == null) {
            evidence = "the same inputs are reordered";
        } else if (onlyA != null && onlyB != null && lateness(onlyA, a, b) == 0 && lateness(onlyB, b, a) == 0) {
            evidence = firstLabel + " has " + quote(onlyA, names) + " where " + secondLabel + " has "
                    + quote(onlyB, names);
        } else if (onlyA != null && (onlyB == null || lateness(onlyA, a, b) > 0)) {
            evidence = unmatched(onlyA, a, b, names);
        } else {
            evidence = unmatched(Objects.requireNonNull(onlyB), b, a, names);
        }
        return new Explanation(Cause.INPUTS_DIFFER, evidence);
    }

    private static String unmatched(Event input, Run has, Run lacks, Names names) {
        int late = lateness(input, has, lacks);
        if (late > 0) {
            return quote(input, names) + " is " + late + (late == 1 ? " frame" : " frames") + " late in " + lacks.label;
        } else if (commands(lacks.now).contains(Command.of(input))) {
            return quote(input, names) + " is doubled in " + has.label;
        }
        return quote(input, names) + " is missing from " + lacks.label;
    }

    /** After how many frames the other run has a copy of the input that this run does not have there; 0 if never. */
    private static int lateness(Event input, Run has, Run lacks) {
        Map<Integer, Integer> spareCopies = new TreeMap<>();
        for (Event other : lacks.all) {
            if (Command.of(other).equals(Command.of(input))) {
                spareCopies.merge(other.frame(), 1, Integer::sum);
            }
        }
        for (Event own : has.all) {
            if (Command.of(own).equals(Command.of(input))) {
                spareCopies.merge(own.frame(), -1, Integer::sum);
            }
        }
        spareCopies.values().removeIf(count -> count <= 0);
        return spareCopies.isEmpty() ? 0 : spareCopies.keySet().iterator().next() - input.frame();
    }

    /** The first input that has no partner among the others. */
    private static @Nullable Event surplus(List<Event> inputs, List<Event> others) {
        Map<Command, Integer> partners = new HashMap<>();
        others.forEach(other -> partners.merge(Command.of(other), 1, Integer::sum));
        for (Event input : inputs) {
            if (partners.merge(Command.of(input), -1, Integer::sum) < 0) {
                return input;
            }
        }
        return null;
    }

    private static List<Event> inFrame(List<Event> inputs, int frame) {
        return inputs.stream().filter(input -> input.frame() == frame).toList();
    }

    private static List<Command> commands(List<Event> inputs) {
        return inputs.stream().map(Command::of).toList();
    }

    private static String quote(Event input, Names names) {
        return "`" + EventText.line(input, names) + "`";
    }
}
