package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.replayer.state.ObjectState;
import dev.fxreplay.sim.event.Event;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where two runs part.
 *
 * @param index how many events of the frame agree before it, or {@link #UNKNOWN_INDEX} if only hashes were at hand
 * @param explanation what the events themselves suggest
 * @param field the first field that takes different values; null if no write differs in this frame
 * @param fieldsAfter the fields that differ once the frame is complete
 */
public record Divergence(
        int frame,
        int index,
        Explanation explanation,
        Branch first,
        Branch second,
        @Nullable FieldDifference field,
        List<FieldDifference> fieldsAfter) {
    public static final int UNKNOWN_INDEX = -1;

    /**
     * Compares one frame's events. Null if they behave alike.
     *
     * @param before the state that both start the frame from; it is not changed
     */
    public static @Nullable Divergence between(
            String firstLabel, List<Event> first, String secondLabel, List<Event> second, MatchState before) {
        int index = Frames.firstDifference(first, second);
        if (index < 0) {
            return null;
        }
        MatchState shared = before.copy();
        List<Event> a = Frames.play(first.subList(0, index), shared.copy());
        List<Event> b = Frames.play(second.subList(0, index), shared);
        MatchState afterA = shared.copy();
        MatchState afterB = shared.copy();
        a.addAll(Frames.play(first.subList(index, first.size()), afterA));
        b.addAll(Frames.play(second.subList(index, second.size()), afterB));
        DifferingWrites writes = new DifferingWrites(a, b, index, shared);
        Branch left = branch(a, index, writes.firstIndex(), afterA);
        Branch right = branch(b, index, writes.secondIndex(), afterB);
        return new Divergence(
                (a.isEmpty() ? b : a).get(0).frame(),
                index,
                new Diagnosis(firstLabel, left, secondLabel, right, index).explain(),
                left,
                right,
                writes.firstField(),
                writes.fieldsAfter(afterA, afterB));
    }

    private static Branch branch(List<Event> events, int index, int write, MatchState after) {
        List<Event> toField = new ArrayList<>();
        if (write >= 0) {
            for (int opener : Frames.indexesOfChain(events, write)) {
                if (opener >= index) {
                    toField.add(events.get(opener));
                }
            }
            toField.add(events.get(write));
        }
        Event event = index < events.size() ? events.get(index) : null;
        return new Branch(event, Frames.chain(events, index), toField, events, after);
    }

    /** A frame that differs, though the events of one side or both are not at hand. */
    public static Divergence ofHashes(int frame, Explanation explanation, Branch first, Branch second) {
        return new Divergence(frame, UNKNOWN_INDEX, explanation, first, second, null, List.of());
    }

    /** The same divergence with other states after the frame, for events that had no writes to follow. */
    public Divergence withStates(MatchState afterFirst, MatchState afterSecond) {
        return new Divergence(
                frame, index, explanation, first.with(afterFirst), second.with(afterSecond), field, fieldsAfter);
    }

    /** The same divergence in a frame that had that many more events before. */
    public Divergence shiftedBy(int events) {
        return new Divergence(frame, index + events, explanation, first, second, field, fieldsAfter);
    }

    /** The same divergence in a frame that goes on, so that the fields at its end are not known. */
    public Divergence cutShort() {
        return new Divergence(frame, index, explanation, first, second, field, List.of());
    }

    /** The same divergence, better explained. */
    public Divergence explainedBy(Explanation better) {
        return new Divergence(frame, index, better, first, second, field, fieldsAfter);
    }

    /** The first input, call or callback that differs, or else the innermost one around the difference. */
    public @Nullable Event call() {
        for (Branch branch : List.of(second, first)) {
            if (branch.event() != null && branch.event().kind().opens()) {
                return branch.event();
            }
        }
        List<Event> chain = chain();
        return chain.isEmpty() ? null : chain.get(chain.size() - 1);
    }

    /** The events that are open on both sides, outermost first, with the second side's source positions. */
    public List<Event> chain() {
        return second.chain()
                .subList(0, Math.min(first.chain().size(), second.chain().size()));
    }

    /** Labels for the objects of both sides. */
    public Names names() {
        return object -> {
            String label = second.after().label(object);
            return label.startsWith("#") ? first.after().label(object) : label;
        };
    }

    /** The objects whose stacks have a part in the difference; 0 is the world. */
    public List<Integer> affectedObjects() {
        Set<Integer> objects = new LinkedHashSet<>();
        if (field != null) {
            objects.add(field.object());
        }
        for (Branch branch : List.of(first, second)) {
            if (branch.event() != null && branch.event().object() != 0) {
                objects.add(branch.event().object());
            }
        }
        for (Event open : chain()) {
            objects.add(open.object());
        }
        objects.removeIf(object -> !hasEffects(first, object) && !hasEffects(second, object));
        return List.copyOf(objects);
    }

    private static boolean hasEffects(Branch branch, int object) {
        ObjectState state = branch.after().object(object);
        return state != null && !state.effects().isEmpty();
    }
}
