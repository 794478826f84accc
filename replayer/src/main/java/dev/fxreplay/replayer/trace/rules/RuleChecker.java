package dev.fxreplay.replayer.trace.rules;

import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds events to the effect rules, a frame at a time. It needs the calls, the callbacks and their results; writes
 * sharpen it. Each stack is judged up to its first violation, since all later ones may follow from that.
 */
public final class RuleChecker {
    private static final Map<String, BuiltIn> COMMANDS = EnumSet.of(
                    BuiltIn.ADD_EFFECT,
                    BuiltIn.REMOVE_EFFECT,
                    BuiltIn.CHANGE_EFFECT,
                    BuiltIn.CHECK_EFFECT,
                    BuiltIn.DO_ENERGY,
                    BuiltIn.DO_DAMAGE,
                    BuiltIn.KILL,
                    BuiltIn.SET_ALIVE,
                    BuiltIn.REMOVE_OBJECT)
            .stream()
            .collect(Collectors.toMap(BuiltIn::command, command -> command));
    private static final Set<String> CALLBACKS = Arrays.stream(Callback.values())
            .map(callback -> callback.symbol().name())
            .collect(Collectors.toSet());
    private static final String CHANGE_DEFINITION = "ChangeDef";

    private final Rules rules;
    private final Repertoire repertoire = new Repertoire(this::report);
    private final VariableWatch variables = new VariableWatch();
    private final Agenda followers = new Agenda();
    private final Deque<Open> open = new ArrayDeque<>();
    private final Map<String, Integer> objectsByName = new HashMap<>();

    /** For each command target, the objects that it has had effects on. */
    private final Map<Integer, Set<Integer>> commanded = new HashMap<>();

    private final Set<Integer> deleted = new HashSet<>();

    /** Objects whose stacks are no longer judged. */
    private final Set<Integer> abandoned = new HashSet<>();

    private final Map<Integer, Violation> violations = new LinkedHashMap<>();
    private final List<String> gaps = new ArrayList<>();
    private long callbacks;

    private record Open(
            Event event, @Nullable Step step, @Nullable StackFollower follower) {}

    public RuleChecker(Rules rules) {
        this.rules = rules;
    }

    /** The calls and callbacks that a trace must log, wherever its engine makes them. */
    public static List<String> neededNames() {
        return Stream.concat(COMMANDS.keySet().stream(), CALLBACKS.stream())
                .sorted()
                .toList();
    }

    /** Takes the stacks from a snapshot, for events that start after it. */
    public void startFrom(Snapshot snapshot) {
        StackState state = new StackState();
        Slot top = null;
        for (Snapshot.EntityState entity : snapshot.entities()) {
            if (entity.effect() == 0) {
                state = new StackState();
                top = null;
                followers.add(new StackFollower(entity.object(), state, repertoire, rules));
                if (entity.get(CoreFields.OBJECT_NAME) instanceof String name) {
                    objectsByName.put(name, entity.object());
                }
            } else {
                top = state.insertAbove(top, slotOf(entity));
            }
        }
    }

    private Slot slotOf(Snapshot.EntityState entity) {
        Slot slot = new Slot(entity.effect(), String.valueOf(entity.get(CoreFields.EFFECT_NAME)));
        slot.priority = Step.asInt(entity.get(CoreFields.PRIORITY.field()));
        slot.interval = Step.asInt(entity.get(CoreFields.INTERVAL.field()));
        slot.countFrom(Step.asInt(entity.get(CoreFields.SINCE.field())));
        slot.commander = commander(entity.get(CoreFields.COMMAND_TARGET), entity.object());
        slot.scope = Repertoire.scopeOf(slot.commander, entity.get(CoreFields.COMMAND_ID));
        return slot;
    }

    /** Takes the next event, with its line in a trace or 0. A frame is judged when its end arrives. */
    public void accept(Event event, long line) {
        if (event.kind().opens()) {
            begin(event, line);
        } else if (event.kind().closes()) {
            end(event);
        } else if (event.kind() == EventKind.WRITE) {
            write(event, line);
        } else if (event.kind() == EventKind.FRAME_END) {
            followers.endFrame(event.frame(), follower -> judge(follower, event.frame()));
        }
    }

    /** The first violation of each stack, in the order of frames and lines. */
    public List<Violation> violations() {
        return violations.values().stream()
                .sorted(Comparator.comparingInt(Violation::frame).thenComparingLong(Violation::line))
                .toList();
    }

    /** The stacks that could not be followed to the end, each with its frame and reason. */
    public List<String> gaps() {
        return List.copyOf(gaps);
    }

    /** How many callbacks of the engine to effects there were. */
    public long callbacks() {
        return callbacks;
    }

    private void begin(Event event, long line) {
        Step step = stepOf(event, line);
        StackFollower follower = step == null ? null : follower(event.object());
        if (step != null && follower != null) {
            step.early = (open.isEmpty() ? event : open.getLast().event()).kind() == EventKind.INPUT;
            follower.open(step);
            if (event.depth() >= Limits.EVENT_DEPTH - 1) {
                giveUp(event.object(), event.frame(), "calls nest so deep that callbacks fail unseen");
            }
        }
        if (event.name().equals(CHANGE_DEFINITION)) {
            repertoire.definitionChanged(event.object());
        }
        open.push(new Open(event, step, follower));
    }

    private @Nullable Step stepOf(Event event, long line) {
        if (event.kind() == EventKind.CALLBACK) {
            // Anywhere else than in the timer pass or directly in a command, content has asked for it.
            Step parent = parent();
            boolean byEngine = open.isEmpty() || (parent != null && !parent.isCallback());
            if (event.effect() == 0 || !byEngine || !CALLBACKS.contains(event.name())) {
                return null;
            }
            callbacks++;
            Step step = new Step(Step.Role.CALLBACK, event, line, null);
            variables.callback(step, false);
            return step;
        }
        BuiltIn command = COMMANDS.get(event.name());
        boolean missedTarget = event.kind() == EventKind.INPUT
                && event.object() == 0
                && !event.args().isEmpty()
                && event.args().get(0) != null;
        if (command == null || missedTarget) {
            return null;
        }
        Step step = new Step(Step.Role.COMMAND, event, line, command);
        if (command == BuiltIn.ADD_EFFECT) {
            step.commander = commander(step.arg(3), event.object());
        }
        return step;
    }

    private int commander(@Nullable Object given, int owner) {
        int number = given instanceof ObjectName name
                ? objectsByName.getOrDefault(name.name(), -1)
                : given instanceof Reference reference ? reference.number() : 0;
        if (number <= 0 || deleted.contains(number)) {
            return Math.min(number, 0);
        }
        commanded.computeIfAbsent(number, unused -> new HashSet<>()).add(owner);
        return number;
    }

    private void end(Event closer) {
        Open closed = open.pop();
        Step step = closed.step();
        if (step == null) {
            Step creation = new Step(Step.Role.COMMAND, closed.event(), 0, null);
            if (closer.name().equals(BuiltIn.CREATE_OBJECT.command())
                    && creation.arg(1) instanceof String name
                    && closer.value() instanceof Reference created) {
                objectsByName.put(name, created.number());
            }
            return;
        }
        step.failed = closer.kind() == EventKind.ERROR;
        step.result = step.failed ? null : closer.value();
        if (closed.follower() != null) {
            closed.follower().close();
        }
        if (step.isCallback()) {
            variables.callback(step, true);
        } else if (step.command == BuiltIn.REMOVE_OBJECT && !step.failed) {
            deleted.add(closer.object());
            Set<Integer> owners = commanded.remove(closer.object());
            for (int owner : owners == null ? Set.<Integer>of() : owners) {
                StackFollower follower = followers.wake(owner);
                if (follower != null) {
                    Step loss = new Step(Step.Role.COMMANDER_DELETED, step.event, step.line, null);
                    loss.early = step.early;
                    follower.add(loss);
                }
            }
        }
    }

    private void write(Event write, long line) {
        Step parent = parent();
        if (VariableWatch.isVariable(write)) {
            Violation violation = variables.write(write, line, parent);
            if (violation != null) {
                report(violation);
            }
        } else if (write.name().equals(CoreFields.EFFECT_NAME.name())) {
            variables.forget(write.object(), write.effect());
        } else if (write.name().equals(CoreFields.SINCE.field().name()) && parent != null) {
            parent.since = Step.asInt(write.value());
        } else if (write.name().equals(CoreFields.OBJECT_ID.name())
                && write.value() instanceof Id
                && commanded.containsKey(write.object())) {
            repertoire.definitionChanged(write.object());
        }
    }

    private @Nullable Step parent() {
        return open.isEmpty() ? null : open.element().step();
    }

    private @Nullable StackFollower follower(int object) {
        if (abandoned.contains(object)) {
            return null;
        }
        StackFollower known = followers.wake(object);
        if (known != null) {
            return known;
        }
        StackState state = new StackState();
        state.gone = deleted.contains(object);
        return followers.add(new StackFollower(object, state, repertoire, rules));
    }

    /** Returns whether the stack is still to be followed. */
    private boolean judge(StackFollower follower, int frame) {
        try {
            if (!abandoned.contains(follower.object)) {
                follower.endFrame(frame);
            }
        } catch (Mismatch mismatch) {
            if (mismatch.violation == null) {
                giveUp(follower.object, frame, String.valueOf(mismatch.getMessage()));
            } else {
                report(mismatch.violation);
            }
        }
        return !abandoned.contains(follower.object) && !follower.isEmpty();
    }

    private void report(Violation violation) {
        abandoned.add(violation.object());
        violations.merge(
                violation.object(), violation, (known, found) -> found.frame() < known.frame() ? found : known);
    }

    private void giveUp(int object, int frame, String why) {
        if (abandoned.add(object)) {
            gaps.add((object == 0 ? "the global stack" : "the stack of #" + object) + " from frame " + frame + ": "
                    + why);
        }
    }
}
