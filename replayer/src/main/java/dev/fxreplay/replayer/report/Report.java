package dev.fxreplay.replayer.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Snapshot;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The outcome of comparing two runs of a match: the first is the expected one.
 *
 * @param divergence null if no event differs
 * @param changes the content files, settings and builds that differ
 * @param proven a cause that an experiment has shown, and that events alone cannot
 * @param notes what else the reader should know, in whole sentences
 */
public record Report(
        Side first,
        Side second,
        @Nullable Divergence divergence,
        Context context,
        List<Change> changes,
        @Nullable Explanation proven,
        List<String> notes) {

    private static final int FILES_NAMED = 5;

    public Report {
        changes = List.copyOf(changes);
        notes = List.copyOf(notes);
    }

    /**
     * Compares the events that two runs had in one frame.
     *
     * @param before the state before that frame, for objects' names, stacks and former values
     */
    public static Report ofFrame(
            String firstLabel, List<Event> first, String secondLabel, List<Event> second, @Nullable Snapshot before) {
        MatchState state = before == null ? new MatchState() : MatchState.of(before);
        List<Event> any = first.isEmpty() ? second : first;
        int frame = any.isEmpty() ? state.frame() + 1 : any.get(0).frame();
        return new Report(
                new Side(firstLabel, "", frame, frame, true),
                new Side(secondLabel, "", frame, frame, true),
                Divergence.between(firstLabel, first, secondLabel, second, state),
                Context.NONE,
                List.of(),
                null,
                List.of());
    }

    /** The report with a cause that an experiment has shown. It goes before those that the events suggest. */
    public Report withCause(Cause cause) {
        return withCause(cause, "");
    }

    /** As {@link #withCause(Cause)}, with the evidence in words. */
    public Report withCause(Cause cause, String evidence) {
        return new Report(first, second, divergence, context, changes, new Explanation(cause, evidence), notes);
    }

    /** The report with one more sentence at its end. */
    public Report withNote(String note) {
        List<String> more = new ArrayList<>(notes);
        more.add(note);
        return new Report(first, second, divergence, context, changes, proven, more);
    }

    public Verdict verdict() {
        if (divergence != null) {
            return Verdict.DIVERGED;
        } else if (!first.complete() || !second.complete()) {
            return Verdict.INCOMPLETE;
        }
        boolean sameFrames = first.firstFrame() == second.firstFrame() && first.lastFrame() == second.lastFrame();
        return sameFrames ? Verdict.SAME : Verdict.PREFIX;
    }

    public boolean passed() {
        return verdict() == Verdict.SAME;
    }

    /** The command line's: 0 if it passed, 2 if a recording is incomplete, and otherwise 1. */
    public int exitCode() {
        return switch (verdict()) {
            case SAME -> 0;
            case DIVERGED, PREFIX -> 1;
            case INCOMPLETE -> 2;
        };
    }

    /** The first of the {@link #causes}, or null without a divergence. */
    public @Nullable Cause cause() {
        return divergence == null ? null : causes().get(0).cause();
    }

    /** Every kind of cause that there is evidence for, the most telling first. Empty without a divergence. */
    public List<Explanation> causes() {
        if (divergence == null) {
            return List.of();
        }
        List<Explanation> made = new ArrayList<>();
        addChanges(made, Cause.SETTINGS_DIFFER, Change.Subject.SETTING);
        addChanges(made, Cause.CONTENT_DIFFERS, Change.Subject.FILE);
        Cause seen = divergence.explanation().cause();
        // Another rule set, or a script with other callbacks, makes the simulator take other steps.
        boolean explainedByChanges = seen == Cause.EFFECT_RULES
                || seen == Cause.UNKNOWN
                || (seen == Cause.RANDOM_DRAWS && divergence.frame() == 0 && divergence.index() == 0);
        made.add(explainedByChanges ? made.size() : 0, divergence.explanation());
        if (proven != null) {
            made.add(0, proven);
        }
        return made;
    }

    private void addChanges(List<Explanation> into, Cause cause, Change.Subject subject) {
        List<String> names = changes.stream()
                .filter(change -> change.subject() == subject)
                .map(change -> EventText.plain(change.toString()))
                .toList();
        if (!names.isEmpty()) {
            String rest = names.size() > FILES_NAMED ? ", and " + (names.size() - FILES_NAMED) + " more" : "";
            into.add(new Explanation(
                    cause, String.join(", ", names.subList(0, Math.min(names.size(), FILES_NAMED))) + rest));
        }
    }

    /** The outcome on one line. */
    public String headline() {
        return ReportText.headline(this);
    }

    /** The first cause without frames, objects or values: the same for all matches that one fault breaks. */
    public String signature() {
        if (divergence == null) {
            return verdict().toString();
        }
        Set<String> titles = new LinkedHashSet<>();
        divergence.chain().stream()
                .filter(open -> open.kind() == EventKind.CALLBACK)
                .reduce((outer, inner) -> inner)
                .ifPresent(callback -> titles.add(EventText.title(callback)));
        Event call = divergence.call();
        if (call != null && (titles.isEmpty() || call.kind() == EventKind.CALL)) {
            titles.add(EventText.title(call));
        }
        return cause() + (titles.isEmpty() ? "" : " in " + String.join(" > ", titles));
    }

    /** The whole report for people, ending in a line feed. */
    public String text() {
        return ReportText.of(this);
    }

    /** The whole report for programs. */
    public ObjectNode json() {
        return ReportJson.of(this);
    }

    @Override
    public String toString() {
        return text();
    }
}
