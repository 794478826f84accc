package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows two runs from where they part to the fields that this changes. */
final class DifferingWrites {
    private record Place(int object, int effect, String field, List<@Nullable Object> path) {}

    /** For each run, the indexes of its writes to one place. */
    private record Writes(List<Integer> first, List<Integer> second) {}

    private final List<Event> first;
    private final List<Event> second;
    private final MatchState shared;
    private final Map<Place, Writes> writes = new LinkedHashMap<>();

    private @Nullable FieldDifference firstField;
    private int firstIndex = -1;
    private int secondIndex = -1;

    /** For runs that have the state {@code shared} after their first {@code index} events. */
    DifferingWrites(List<Event> first, List<Event> second, int index, MatchState shared) {
        this.first = first;
        this.second = second;
        this.shared = shared;
        for (int i = index; i < Math.max(first.size(), second.size()); i++) {
            if (i < first.size() && first.get(i).kind() == EventKind.WRITE) {
                writesAt(first.get(i)).first().add(i);
            }
            if (i < second.size() && second.get(i).kind() == EventKind.WRITE) {
                writesAt(second.get(i)).second().add(i);
            }
        }
        findFirstField();
    }

    private Writes writesAt(Event write) {
        Place place = new Place(write.object(), write.effect(), write.name(), write.args());
        return writes.computeIfAbsent(place, unused -> new Writes(new ArrayList<>(), new ArrayList<>()));
    }

    private void findFirstField() {
        long best = Long.MAX_VALUE;
        for (Map.Entry<Place, Writes> entry : writes.entrySet()) {
            Place place = entry.getKey();
            List<Integer> a = entry.getValue().first();
            List<Integer> b = entry.getValue().second();
            Object before = valueIn(shared, place);
            for (int n = 0; n < Math.max(a.size(), b.size()); n++) {
                int inA = n < a.size() ? a.get(n) : -1;
                int inB = n < b.size() ? b.get(n) : -1;
                Object valueA = inA < 0 ? before : first.get(inA).value();
                Object valueB = inB < 0 ? before : second.get(inB).value();
                if (!Objects.equals(valueA, valueB)) {
                    long rank = rank(place, inA, inB);
                    if (rank < best) {
                        best = rank;
                        firstField = difference(place, before, valueA, valueB);
                        firstIndex = inA;
                        secondIndex = inB;
                    }
                    break;
                }
                before = valueA;
            }
        }
    }

    /** Earlier is better, but a counter that every draw or new object moves says less than any other field. */
    private static long rank(Place place, int inA, int inB) {
        int earliest = inA < 0 || inB < 0 ? Math.max(inA, inB) : Math.min(inA, inB);
        return (place.field().startsWith("world.") ? 1L << 32 : 0) + earliest;
    }

    @Nullable
    FieldDifference firstField() {
        return firstField;
    }

    /** The index of the first run's write to {@link #firstField}, or -1 if it leaves the field alone. */
    int firstIndex() {
        return firstIndex;
    }

    int secondIndex() {
        return secondIndex;
    }

    /** An object or effect that only one side has counts once, by the field that creates it. */
    List<FieldDifference> fieldsAfter(MatchState afterFirst, MatchState afterSecond) {
        Set<FieldDifference> differences = new LinkedHashSet<>();
        for (Place place : writes.keySet()) {
            boolean onBoth = afterFirst.holder(place.object(), place.effect()) != null
                    && afterSecond.holder(place.object(), place.effect()) != null;
            boolean creates = place.field().equals(CoreFields.EFFECT_NAME.name())
                    || place.field().equals(CoreFields.OBJECT_ID.name());
            Object a = valueIn(afterFirst, place);
            Object b = valueIn(afterSecond, place);
            if ((onBoth || creates) && !Objects.equals(a, b)) {
                differences.add(difference(place, valueIn(shared, place), a, b));
            }
        }
        return List.copyOf(differences);
    }

    private static @Nullable Object valueIn(MatchState state, Place place) {
        return state.value(place.object(), place.effect(), place.field(), place.path());
    }

    private FieldDifference difference(Place place, @Nullable Object before, @Nullable Object a, @Nullable Object b) {
        Writes at = Objects.requireNonNull(writes.get(place));
        Event write = at.first().isEmpty()
                ? second.get(at.second().get(0))
                : first.get(at.first().get(0));
        return new FieldDifference(
                        place.object(), place.effect(), write.effectName(), place.field(), place.path(), before, a, b)
                .narrowed();
    }
}
