package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.value.Id;
import java.util.List;

/** What a run of the fuzzer found, and what it could not look at. */
public final class FuzzReport {
    /**
     * How much was played.
     *
     * @param runs the matches that were made up and judged
     * @param matches those, and the control matches that they were compared with
     * @param allPairs whether the run lasted long enough for all ordered pairs
     * @param situations the different callbacks, with their reasons, answers and causes
     */
    public record Effort(long runs, long matches, boolean allPairs, int situations, int branches) {}

    /**
     * What was not covered.
     *
     * @param idleSpells were cast, but never took effect
     * @param unsupported spells that reach a function which the simulator lacks, each with the message
     * @param unstartedEffects have callbacks, but no move started them
     * @param remarks other reasons for which matches were not judged
     */
    public record Gaps(
            List<String> idleSpells, List<String> unsupported, List<String> unstartedEffects, List<String> remarks) {}

    final Spellbook book;
    final Tally tally;
    private final List<Finding> findings;
    private final Gaps gaps;
    private final Effort effort;

    FuzzReport(Spellbook book, List<Finding> findings, Tally tally, Gaps gaps, Effort effort) {
        this.book = book;
        this.findings = findings;
        this.tally = tally;
        this.gaps = gaps;
        this.effort = effort;
    }

    /** The findings that are not waived, in the order in which they were found. */
    public List<Finding> findings() {
        return findings.stream().filter(finding -> finding.waiver == null).toList();
    }

    public List<Finding> waived() {
        return findings.stream().filter(finding -> finding.waiver != null).toList();
    }

    /** The spells that took effect. A run with none has tested nothing. */
    public List<String> spells() {
        return book.spells().stream()
                .filter(tally::hasActed)
                .map(spell -> spell.name)
                .toList();
    }

    /** For each of {@link #spells}, how often each of them was the next to be cast. */
    public long[][] meetings() {
        List<Spell> spells = book.spells().stream().filter(tally::hasActed).toList();
        return spells.stream()
                .map(first -> spells.stream()
                        .mapToLong(second -> tally.meetings(first, second))
                        .toArray())
                .toArray(long[][]::new);
    }

    public Settings settings() {
        return book.settings();
    }

    /** The kinds of object that cast them. */
    public List<Id> actors() {
        return List.copyOf(book.actors());
    }

    public Gaps gaps() {
        return gaps;
    }

    public Effort effort() {
        return effort;
    }
}
