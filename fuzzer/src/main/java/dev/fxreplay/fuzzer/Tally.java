package dev.fxreplay.fuzzer;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What the search has played, and from that what it has not. */
final class Tally {
    private final Spellbook book;

    /** By the spells' indexes: how often the second was cast after the first. */
    private final long[][] meetings;

    private final boolean[] acted;
    private final Set<String> effects = new HashSet<>();
    private final Set<String> unsupported = new TreeSet<>();

    Tally(Spellbook book) {
        this.book = book;
        int size =
                1 + book.spells().stream().mapToInt(spell -> spell.index).max().orElse(0);
        meetings = new long[size][size];
        acted = new boolean[size];
        book.spells().forEach(spell -> effects.addAll(spell.effects));
    }

    void count(Referee.Verdict verdict, List<String> started) {
        effects.addAll(started);
        verdict.acted().forEach(spell -> acted[spell.index] = true);
        if (verdict.unsupported() != null) {
            unsupported.add(verdict.unsupported());
        }
        int previous = -1;
        for (Step step : verdict.played().steps) {
            if (step.isCast()) {
                int index = step.requireCast().spell.index;
                if (previous >= 0) {
                    meetings[previous][index]++;
                }
                previous = index;
            }
        }
    }

    long meetings(Spell first, Spell second) {
        return meetings[first.index][second.index];
    }

    boolean hasActed(Spell spell) {
        return acted[spell.index];
    }

    FuzzReport.Gaps gaps(Set<String> remarks) {
        Set<String> lacking = new TreeSet<>(unsupported);
        book.leftOut.forEach((spell, message) -> lacking.add(book.repertoire.title(spell) + ": " + message));
        return new FuzzReport.Gaps(
                book.spells().stream()
                        .filter(spell -> !hasActed(spell) && spell.origin != Spell.Origin.MUNDANE)
                        .map(book.repertoire::title)
                        .toList(),
                List.copyOf(lacking),
                book.repertoire.effectNames().stream()
                        .filter(name -> !effects.contains(name))
                        .sorted()
                        .toList(),
                List.copyOf(remarks));
    }
}
