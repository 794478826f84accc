package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Probes;
import dev.fxreplay.sim.value.Field;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the line that changed something for good while a probe came and went, or while an effect was only asked. */
final class ProbeBlame implements Watcher.Witness {
    private record Place(int object, int effect, Field field) {}

    /** A field's value before the probe, and the latest write to it during the probe. */
    private record Change(long before, long after, Culprit by) {}

    private final Run run;
    private final boolean forVeto;
    private final Map<Place, Long> values = new HashMap<>();
    private final Map<Place, Change> changes = new LinkedHashMap<>();

    /** The outermost callback that is of interest, with the line of it that is running. */
    private @Nullable Culprit current;

    private @Nullable Culprit first;
    private int depth;

    ProbeBlame(Run run, boolean forVeto) {
        this.run = run;
        this.forVeto = forVeto;
    }

    /** The writer of that field if there is one, or else of any. */
    @Nullable
    Culprit culprit(@Nullable Facet seen) {
        List<Map.Entry<Place, Change>> lasting = changes.entrySet().stream()
                .filter(entry -> entry.getValue().before() != entry.getValue().after())
                .toList();
        return lasting.stream()
                .filter(entry -> seen != null && entry.getKey().field().equals(seen.field()))
                .findFirst()
                .or(() -> lasting.stream().findFirst())
                .map(entry -> entry.getValue().by())
                .orElse(first);
    }

    @Override
    public void opened(Scope scope) {
        if (current != null) {
            current = depth++ == 0 && !scope.isCallback ? at(current, scope.site) : current;
        } else if (scope.isCallback && scope.spell != null && (forVeto ? isAskedUnderVeto(scope) : run.probing)) {
            Mend mend = scope.isTemporary() ? Mend.REPEATS_WORK : Mend.ANSWERS_EVERYONE;
            current = scope.culprit(scope.site, forVeto ? Mend.ACTS_WHEN_ASKED : mend);
            first = first == null ? current : first;
        }
    }

    private static boolean isAskedUnderVeto(Scope scope) {
        return scope.asked
                && scope.effect != null
                && scope.effect.effect.host().effect(Probes.VETO).isPresent();
    }

    @Override
    public void closed(Scope scope, int result) {
        if (depth == 0) {
            current = null;
        } else {
            depth--;
        }
    }

    @Override
    public void wrote(Scope scope, Field field, int object, int effect, long bits, int site) {
        Place place = new Place(object, effect, field);
        Long old = values.put(place, bits);
        if (current == null || (effect == 0 && run.book.facet(field).kind() == Facet.Kind.IGNORED)) {
            return;
        }
        Slot slot = effect == 0 ? run.slotOf(object) : null;
        long before = old != null ? old : slot != null ? run.pristine(slot).bits(field) : field.initialBits();
        Change earlier = changes.get(place);
        Culprit by = depth == 0 ? at(current, site) : current;
        changes.put(place, new Change(earlier == null ? before : earlier.before(), bits, by));
    }

    private static Culprit at(Culprit culprit, int site) {
        return new Culprit(culprit.spell(), culprit.effect(), site, culprit.mend());
    }
}
