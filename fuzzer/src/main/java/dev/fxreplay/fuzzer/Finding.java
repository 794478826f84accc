package dev.fxreplay.fuzzer;

import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One bug: a shrunk match that breaks an invariant, with who is to blame and the likely mend. */
public final class Finding {
    /**
     * The state that is wrong: a host's field, the number of objects of one kind, or else the host's effects.
     *
     * @param host {@code hero}, {@code rival} or {@code world}
     */
    public record Watched(
            String host, @Nullable String field, @Nullable Id objects) {}

    /**
     * How things stand after one frame of the match.
     *
     * @param inputs that frame's lines of the match file
     * @param effects each live effect, as {@code host: name (priority)}
     * @param value that of the {@link Watched} state, if there is one
     */
    public record Moment(
            int frame,
            List<String> inputs,
            List<String> effects,
            @Nullable String value) {}

    private static final int EFFECTS_SHOWN = 12;

    final Violation violation;
    final Culprit culprit;
    final Match match;

    /** The invariants that the same mistake breaks, the first being that of the match. */
    final Set<Invariant> invariants = new LinkedHashSet<>();

    /** The spells that have met in matches which it made fail. */
    final Set<List<String>> meetings = new LinkedHashSet<>();

    int hits;

    /** Whether the match fails only with some seeds. */
    boolean needsLuck;

    /** How many more matches were shrunk in search of one that needs no luck. */
    int retrials;

    @Nullable
    Waiver waiver;

    private final Spellbook book;
    private final @Nullable Input evidence;

    Finding(Spellbook book, Violation violation, Culprit culprit, Match match, @Nullable Input evidence) {
        this.book = book;
        this.violation = violation;
        this.culprit = culprit;
        this.match = match;
        this.evidence = evidence;
        invariants.add(violation.invariant());
    }

    /** Takes over what is known of the same mistake from a finding that this one replaces. */
    void succeed(Finding earlier) {
        invariants.addAll(earlier.invariants);
        meetings.addAll(earlier.meetings);
        hits += earlier.hits;
        waiver = earlier.waiver;
    }

    /** Whether the match fails only with some random draws, so that its scenario may take several tries in the game. */
    public boolean needsLuck() {
        return needsLuck;
    }

    /** The invariant that {@link #matchFile} breaks. */
    public Invariant invariant() {
        return violation.invariant();
    }

    /** That invariant, and all others that the same mistake was seen to break. */
    public List<Invariant> invariants() {
        return List.copyOf(invariants);
    }

    /** The spell to blame, by its id or the name of its move. */
    public @Nullable String spell() {
        return culprit.spell() == null ? null : culprit.spell().name;
    }

    /** The effect to blame, if it is one. */
    public @Nullable String effect() {
        return culprit.effect();
    }

    /** The place to blame, as a key to the content's source map; 0 if there is none. */
    public int site() {
        return culprit.site();
    }

    /** The script line to blame. */
    public @Nullable SourcePosition position() {
        return book.content().sourceMap().position(culprit.site());
    }

    /** What is wrong, such as {@code hero's colour}. */
    public String subject() {
        return violation.what();
    }

    public String expected() {
        return violation.expected();
    }

    public String actual() {
        return violation.actual();
    }

    /** The frame after which it shows. */
    public int frame() {
        return violation.frame();
    }

    /** The likely mend, in a sentence or two. */
    public String mend() {
        return culprit.mend().advice;
    }

    /** How many of the search's matches failed for this cause. */
    public int hits() {
        return hits;
    }

    /** The reason for which it was waived, if it was. */
    public @Nullable String waivedBecause() {
        return waiver == null ? null : waiver.reason();
    }

    /** The shrunk match, with its seed and rules. */
    public MatchFile matchFile() {
        return book.file(match, evidence);
    }

    public List<Input> inputs() {
        return matchFile().inputs();
    }

    /** The match that gives the expected value, for the invariants that compare two. */
    public @Nullable MatchFile controlFile() {
        Match control = violation.control();
        return control == null ? null : book.file(control, null);
    }

    /** Null for a finding that is about an event, not about state. */
    public @Nullable Watched watched() {
        Sight sight = violation.sight();
        if (sight == null) {
            return null;
        }
        Facet facet = sight.facet();
        return new Watched(
                sight.slot().toString(), facet == null ? null : facet.field().name(), sight.objects());
    }

    /** The match after frame 0, after each frame with inputs, and at its end. */
    public List<Moment> timeline() {
        List<Input> inputs = inputs();
        Set<Integer> frames = new TreeSet<>(List.of(frame()));
        inputs.forEach(input -> frames.add(input.frame()));
        Arena arena = new Arena(book, Spellbook.SEARCH_STEPS);
        Sight sight = violation.sight();
        List<Moment> moments = new ArrayList<>();
        for (int frame : frames) {
            Run run = arena.playFully(match.until(frame));
            List<String> effects = new ArrayList<>();
            for (Slot slot : Slot.ALL) {
                if (slot == Slot.WORLD || run.actor(slot) != null) {
                    run.host(slot).effects().live().stream()
                            .limit(EFFECTS_SHOWN)
                            .forEach(effect ->
                                    effects.add(slot + ": " + effect.name() + " (" + effect.priority() + ")"));
                }
            }
            List<String> lines = inputs.stream()
                    .filter(input -> input.frame() == frame)
                    .map(MatchFile::line)
                    .toList();
            moments.add(new Moment(frame, lines, effects, sight == null ? null : run.show(sight)));
        }
        return moments;
    }

    /** The spells that are cast, in order, in each shrunk match that failed for this cause. */
    public List<List<String>> casts() {
        return List.copyOf(meetings);
    }

    /** Who is to blame, such as {@code HastePSpell of HAST}. */
    public String culprit() {
        String spell = culprit.spell() == null ? null : book.repertoire.title(culprit.spell());
        if (effect() == null || Objects.equals(effect(), spell)) {
            return spell == null ? "the content" : spell;
        }
        return spell == null ? effect() : effect() + " of " + spell;
    }

    /** What went wrong, in one sentence. */
    public String summary() {
        String is = subject() + " is " + actual();
        return switch (invariant()) {
            case NEUTRAL -> is + " after a lower effect came and went, and " + expected() + " without that";
            case RESTORE -> is + " after all spells have ended, and was " + expected() + " before";
            case ORDER -> is + " in this cast order, and " + expected() + " in the other";
            case DENIAL -> is + " although the effect was vetoed, and should be " + expected();
            case PAIRING -> is;
            case RANGE -> is + ", and should be " + expected();
            case TERMINATION, NO_ERROR -> subject() + " fails with \"" + actual() + "\"";
            case CUSTOM -> subject() + " complains \"" + actual() + "\"";
        };
    }

    /** The invariants and who breaks them, on one line. */
    public String headline() {
        List<Invariant> also = invariants().subList(1, invariants.size());
        String others = also.stream().map(Invariant::toString).collect(Collectors.joining(", ", " (also ", ")"));
        return invariant() + ": " + culprit() + (also.isEmpty() ? "" : others);
    }

    /** All of it, as the command line prints it. */
    public String text() {
        StringBuilder text = new StringBuilder(headline()).append('\n');
        text.append("  After frame ")
                .append(frame())
                .append(", ")
                .append(summary())
                .append(".\n");
        SourcePosition position = position();
        if (position != null) {
            text.append("  Blame: ")
                    .append(position)
                    .append(", in ")
                    .append(position.function())
                    .append('\n');
        }
        text.append("  Mend:  ").append(mend()).append('\n');
        if (needsLuck) {
            text.append("  Luck:  it shows only with some random draws, so in the game it may take several tries\n");
        }
        appendInputs(text, "  Match:\n", matchFile());
        MatchFile control = controlFile();
        if (control != null && invariant() == Invariant.ORDER) {
            appendInputs(text, "  The other order:\n", control);
        }
        return text.toString();
    }

    private static void appendInputs(StringBuilder text, String title, MatchFile file) {
        text.append(title);
        file.inputs()
                .forEach(input ->
                        text.append("    ").append(MatchFile.line(input)).append('\n'));
    }

    @Override
    public String toString() {
        return headline() + ": " + summary();
    }
}
