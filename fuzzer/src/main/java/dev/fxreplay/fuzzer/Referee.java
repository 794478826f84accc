package dev.fxreplay.fuzzer;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays a match and judges it by all invariants. One thread at a time may use it. */
final class Referee {
    /** The match as it could be played, and what was wrong with it. */
    record Verdict(
            Match played,
            List<Violation> violations,
            List<Spell> acted,
            @Nullable String unsupported) {
        @Nullable
        Violation like(Violation wanted) {
            return violations.stream().filter(wanted::isLike).findFirst().orElse(null);
        }
    }

    final Arena arena;
    private final Pairs pairs;

    Referee(Spellbook book, int stepsPerFrame) {
        arena = new Arena(book, stepsPerFrame);
        pairs = new Pairs(arena, new Arena(book, stepsPerFrame));
    }

    int matchesPlayed() {
        return arena.matchesPlayed() + pairs.controlsPlayed();
    }

    Verdict judge(Match match) {
        Run run = arena.play(match);
        Match played = match.with(run.played);
        List<Violation> violations = new ArrayList<>(run.violations);
        Culprit unsupported = run.unsupported;
        Verdict verdict = new Verdict(
                played,
                violations,
                acted(run),
                unsupported == null ? null : unsupported.spell() + ": " + run.unsupportedMessage);
        if (run.spoiled || run.stopped) {
            return verdict;
        }
        Leftovers.find(run, violations);
        // Each comparison may play the match again, so one a match is all.
        Violation paired = pairs.compare(played);
        if (paired != null) {
            violations.add(paired);
        }
        return verdict;
    }

    private static List<Spell> acted(Run run) {
        List<Spell> acted = new ArrayList<>(run.census.uses.size());
        for (Census.Use use : run.census.uses) {
            if (use.hasActed(run)) {
                acted.add(use.spell);
            }
        }
        return acted;
    }
}
