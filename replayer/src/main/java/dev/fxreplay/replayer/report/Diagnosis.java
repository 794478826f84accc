package dev.fxreplay.replayer.report;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells the kind of cause from the first events that differ, and from what follows them at the same level. */
final class Diagnosis {
    /** One side from the difference on. */
    private record Rest(String label, Branch branch, List<Event> steps) {
        /** The next step, or null if the event around it ends here. */
        @Nullable
        Event next() {
            return steps.isEmpty() ? null : steps.get(0);
        }
    }

    /** What a step is, apart from its outcome and place in the order. */
    private record Step(EventKind kind, String name, int object, int effect, List<@Nullable Object> details) {
        static Step exact(Event event) {
            List<@Nullable Object> details = new ArrayList<>(event.args());
            details.add(event.kind() == EventKind.WRITE && !isGeneratorWrite(event) ? event.value() : null);
            return new Step(event.kind(), event.name(), event.object(), event.effect(), details);
        }

        static Step loose(Event event) {
            return new Step(event.kind(), event.name(), event.object(), event.effect(), List.of());
        }
    }

    private final Rest first;
    private final Rest second;
    private final int index;
    private final @Nullable Event around;

    Diagnosis(String firstLabel, Branch a, String secondLabel, Branch b, int index) {
        int level = Math.max(level(a), level(b));
        this.first = new Rest(firstLabel, a, Frames.siblings(a.frameEvents(), index, level));
        this.second = new Rest(secondLabel, b, Frames.siblings(b.frameEvents(), index, level));
        this.index = index;
        List<Event> chain = level(a) > level(b) ? a.chain() : b.chain();
        this.around = chain.isEmpty() ? null : chain.get(chain.size() - 1);
    }

    private static int level(Branch branch) {
        return branch.event() == null ? 0 : Frames.level(branch.event());
    }

    Explanation explain() {
        Event a = first.next();
        Event b = second.next();
        if (is(a, EventKind.INPUT) || is(b, EventKind.INPUT)) {
            Explanation inputs = InputDifference.explain(
                    first.label, inputs(first), second.label, inputs(second), second.branch.after());
            if (inputs != null) {
                return inputs;
            }
        }
        if (a == null && b == null) {
            return endings();
        } else if (is(a, EventKind.DRAW) || is(b, EventKind.DRAW)) {
            return draws(a, b);
        } else if ((a != null && isGeneratorWrite(a)) || (b != null && isGeneratorWrite(b))) {
            return new Explanation(Cause.RANDOM_DRAWS, "the random generator is set to another state");
        } else if (a == null || b == null) {
            return surplus(a == null ? second : first);
        } else if (isPermuted(Step::exact)) {
            return order(a, b);
        }
        boolean sameStep = Step.loose(a).equals(Step.loose(b));
        Rest longer = first.steps.size() > second.steps.size() ? first : second;
        Rest shorter = first.steps.size() > second.steps.size() ? second : first;
        if (first.steps.size() != second.steps.size() && catchesUp(longer, shorter, sameStep)) {
            return surplus(longer);
        } else if (sameStep) {
            return values(a, b);
        } else if (isPermuted(Step::loose)) {
            return order(a, b);
        }
        return new Explanation(
                isSimulators(a) && isSimulators(b) ? Cause.EFFECT_RULES : Cause.CONTROL_FLOW,
                first.label + " has " + brief(first, a) + " where " + second.label + " has " + brief(second, b));
    }

    private static List<Event> inputs(Rest rest) {
        return rest.branch.frameEvents().stream()
                .filter(event -> event.kind() == EventKind.INPUT)
                .toList();
    }

    /** Both sides end the same event, or the frame. */
    private Explanation endings() {
        Event a = first.branch.event();
        Event b = second.branch.event();
        if (a == null || b == null || a.kind().closes() != b.kind().closes()) {
            Rest early = level(first.branch) < level(second.branch) || a == null ? first : second;
            return new Explanation(Cause.CONTROL_FLOW, "the events of " + early.label + " end here");
        } else if (!a.kind().closes()) {
            return new Explanation(
                    Cause.UNRECORDED_STATE,
                    "the events are the same but the hashes are not, so the runs differed before this frame or state"
                            + " changed without an event");
        } else if (a.kind() != b.kind()) {
            boolean firstFails = a.kind() == EventKind.ERROR;
            return new Explanation(
                    Cause.CONTROL_FLOW,
                    EventText.title(a) + " fails in " + (firstFails ? first : second).label + ": "
                            + EventText.plain(String.valueOf((firstFails ? a : b).value())));
        }
        Cause cause = around != null && Frames.isStackCommand(around) ? Cause.EFFECT_RULES : Cause.ARITHMETIC;
        return valuePair(cause, "the same " + EventText.title(a) + " returns ", a.value(), b.value());
    }

    private Explanation draws(@Nullable Event a, @Nullable Event b) {
        String evidence;
        if (a == null || b == null || a.kind() != b.kind()) {
            Rest drawing = is(a, EventKind.DRAW) ? first : second;
            boolean moved = countDraws(first) == countDraws(second);
            evidence = drawing.label + (moved ? " takes a random number earlier" : " takes an extra random number");
        } else if (a.args().equals(b.args())) {
            evidence = "the same draw gives another number, so the generators differ";
        } else if (isPermuted(Step::exact)) {
            evidence = "the same draws come in another order";
        } else if (countDraws(first) != countDraws(second)) {
            evidence =
                    (countDraws(first) > countDraws(second) ? first : second).label + " takes an extra random number";
        } else {
            evidence = "a draw has another bound";
        }
        return new Explanation(Cause.RANDOM_DRAWS, evidence);
    }

    private static long countDraws(Rest rest) {
        return rest.steps.stream().filter(step -> is(step, EventKind.DRAW)).count();
    }

    private Explanation order(Event a, Event b) {
        return new Explanation(
                Cause.UNSTABLE_ORDER,
                "the same events in another order, starting with " + brief(first, a) + " in " + first.label + " and "
                        + brief(second, b) + " in " + second.label);
    }

    /** One side has a step that the other lacks. */
    private Explanation surplus(Rest rest) {
        Event step = Objects.requireNonNull(rest.next());
        Branch other = (rest.equals(first) ? second : first).branch;
        boolean comesLater = other.frameEvents().stream()
                .skip(index)
                .anyMatch(event -> Step.exact(event).equals(Step.exact(step)) && event.depth() != step.depth());
        Event otherEvent = other.event();
        String evidence = "only " + rest.label + " has " + brief(rest, step);
        if (otherEvent != null && otherEvent.kind() == EventKind.ERROR) {
            return new Explanation(
                    Cause.CONTROL_FLOW,
                    evidence + ", as the other side fails: " + EventText.plain(String.valueOf(otherEvent.value())));
        }
        return new Explanation(
                isSimulators(step) ? Cause.EFFECT_RULES : Cause.CONTROL_FLOW,
                evidence + (comesLater ? " here; the other side has it later in the frame" : ""));
    }

    /** The same step, with another value or other arguments. */
    private Explanation values(Event a, Event b) {
        Cause cause = isSimulators(a) ? Cause.EFFECT_RULES : Cause.ARITHMETIC;
        if (a.args().equals(b.args())) {
            return valuePair(cause, EventText.title(a) + " is set to ", a.value(), b.value());
        }
        int at = 0;
        while (at < a.args().size()
                && at < b.args().size()
                && Objects.equals(a.args().get(at), b.args().get(at))) {
            at++;
        }
        String what = a.kind() == EventKind.WRITE ? "the index written in " : "argument " + (at + 1) + " of ";
        return valuePair(
                cause,
                what + EventText.title(a) + " is ",
                at < a.args().size() ? a.args().get(at) : null,
                at < b.args().size() ? b.args().get(at) : null);
    }

    private Explanation valuePair(Cause cause, String lead, @Nullable Object a, @Nullable Object b) {
        String evidence = lead + EventText.contrast(a, first.label, b, second.label, second.branch.after());
        if (a instanceof String x && b instanceof String y && LocalText.differOnlyByLocale(x, y)) {
            return new Explanation(Cause.LOCAL_DATA, evidence + ", which is the same text under another locale");
        }
        return new Explanation(cause, evidence);
    }

    /** Whether the next few steps are the same in another order, and the two sides then go on alike. */
    private boolean isPermuted(Function<Event, Step> identity) {
        Map<Step, Integer> balance = new HashMap<>();
        int shared = Math.min(first.steps.size(), second.steps.size());
        for (int i = 0; i < shared; i++) {
            balance.merge(identity.apply(first.steps.get(i)), 1, Diagnosis::sumOrNone);
            balance.merge(identity.apply(second.steps.get(i)), -1, Diagnosis::sumOrNone);
            if (balance.isEmpty()) {
                boolean goOnAlike = i + 1 < shared
                        && identity.apply(first.steps.get(i + 1)).equals(identity.apply(second.steps.get(i + 1)));
                return i > 0 && (first.steps.size() == second.steps.size() || goOnAlike);
            }
        }
        return false;
    }

    private static @Nullable Integer sumOrNone(Integer a, Integer b) {
        return a + b == 0 ? null : a + b;
    }

    /** Whether the longer side reaches the other's next step later, so that its own next step is one too many. */
    private static boolean catchesUp(Rest longer, Rest shorter, boolean sameStep) {
        Function<Event, Step> identity = sameStep ? Step::exact : Step::loose;
        Step awaited = identity.apply(shorter.steps.get(0));
        return longer.steps.stream().skip(1).map(identity).anyMatch(awaited::equals);
    }

    /** Whether the rules of the effect stack decide this step, and not content. */
    private boolean isSimulators(Event step) {
        if (step.kind() == EventKind.WRITE) {
            return step.name().startsWith("effect.");
        } else if (step.kind() != EventKind.CALLBACK || step.effect() == 0) {
            return false;
        }
        // Inside a callback, only the content's own EffectCall makes another without a call between.
        return around == null || around.kind() != EventKind.CALLBACK;
    }

    private static boolean isGeneratorWrite(Event event) {
        return event.kind() == EventKind.WRITE
                && event.name().equals(CoreFields.RANDOM.field().name());
    }

    private static boolean is(@Nullable Event event, EventKind kind) {
        return event != null && event.kind() == kind;
    }

    private static String brief(Rest rest, Event event) {
        return "`" + EventText.line(event, rest.branch.after()) + "`";
    }
}
