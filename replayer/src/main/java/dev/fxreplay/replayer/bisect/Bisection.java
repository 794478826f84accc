package dev.fxreplay.replayer.bisect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Bisector} found.
 *
 * @param suspects the builds that may be the first to diverge, oldest first; one if it was {@link Verdict#FOUND}
 * @param evidence the trial behind the verdict: the earliest that diverged, or else the newest build's
 * @param trials every build that was tried, in that order
 */
public record Bisection(Verdict verdict, List<Build> suspects, Trial evidence, List<Trial> trials, List<String> notes) {
    /** How a bisection can end. */
    public enum Verdict {
        /** One build is the first to diverge. */
        FOUND,
        /** The builds just before the earliest that diverges had to be skipped, so any of them may be the first. */
        AMBIGUOUS,
        /** Even the newest build replays the recording exactly. */
        NO_DIVERGENCE,
        /** Even the oldest build diverges. */
        OLDEST_DIVERGES,
        /** No build was seen to diverge, and the newest had to be skipped. */
        UNDECIDED
    }

    public Bisection {
        suspects = List.copyOf(suspects);
        trials = List.copyOf(trials);
        notes = List.copyOf(notes);
    }

    /** The first build that diverges, if the search narrowed it down to one. */
    public Optional<Build> culprit() {
        return verdict == Verdict.FOUND ? Optional.of(suspects.get(0)) : Optional.empty();
    }

    /** The verdict, followed by the diff report or by why the newest build was skipped. */
    public String text() {
        StringBuilder text = new StringBuilder(headline()).append('\n');
        if (verdict == Verdict.AMBIGUOUS) {
            for (Build suspect : suspects) {
                text.append("  ").append(suspect.title()).append('\n');
            }
        } else if (verdict == Verdict.FOUND && !evidence.build().origin().isEmpty()) {
            text.append("  ").append(evidence.build().id()).append(", by ");
            text.append(evidence.build().origin()).append('\n');
        }
        long skipped = trials.stream()
                .filter(trial -> trial.outcome() == Trial.Outcome.SKIPPED)
                .count();
        text.append("Builds tried: ").append(trials.size());
        text.append(skipped == 0 ? "" : " (" + skipped + " skipped)").append('\n');
        notes.forEach(note -> text.append("Note: ").append(note).append('\n'));
        if (verdict != Verdict.NO_DIVERGENCE) {
            text.append('\n').append(evidence.detail().stripTrailing()).append('\n');
        }
        return text.toString();
    }

    private String headline() {
        String title = evidence.build().title();
        return switch (verdict) {
            case FOUND -> "First to diverge: " + title;
            case AMBIGUOUS -> "The first to diverge is one of these; all but the last had to be skipped:";
            case NO_DIVERGENCE -> "Nothing to find: " + title + " replays the recording exactly.";
            case OLDEST_DIVERGES -> "The oldest build diverges already: " + title + ". Start from an earlier one.";
            case UNDECIDED -> "Undecided: no build was seen to diverge, and the newest had to be skipped: " + title;
        };
    }

    /** All of it as JSON, with the evidence's diff report as {@code report}. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("verdict", lowerCase(verdict));
        json.set("culprit", json(culprit().orElse(null)));
        ArrayNode suspectList = json.putArray("suspects");
        suspects.forEach(suspect -> suspectList.add(json(suspect)));
        ArrayNode trialList = json.putArray("trials");
        for (Trial trial : trials) {
            ObjectNode entry = trialList.addObject();
            entry.set("build", json(trial.build()));
            entry.put("outcome", lowerCase(trial.outcome()));
            entry.put("summary", trial.outcome() == Trial.Outcome.SKIPPED ? trial.detail() : trial.summary());
        }
        notes.forEach(json.putArray("notes")::add);
        return json.set("report", evidence.report());
    }

    private static @Nullable ObjectNode json(@Nullable Build build) {
        return build == null
                ? null
                : JsonNodeFactory.instance
                        .objectNode()
                        .put("id", build.id())
                        .put("title", build.title())
                        .put("origin", build.origin());
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
