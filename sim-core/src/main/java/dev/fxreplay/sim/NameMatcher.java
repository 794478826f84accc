package dev.fxreplay.sim;

import dev.fxreplay.sim.value.Digests;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Wildcard;
import org.jspecify.annotations.Nullable;

/**
 * Matches effect names against patterns. Scripts ask the same questions again and again, so it keeps recent answers,
 * each in one of two neighbouring slots.
 */
final class NameMatcher {
    private static final int PATTERNS_KEPT = 128;
    private static final int ANSWER_INDEX_BITS = 10;

    private final @Nullable Symbol[] patterns = new Symbol[PATTERNS_KEPT];

    /** Digests of a pattern and a name, with the answer for their lowest bit. */
    private final long[] answers = new long[1 << ANSWER_INDEX_BITS];

    Symbol pattern(String text) {
        int slot = text.hashCode() & (PATTERNS_KEPT - 1);
        Symbol known = patterns[slot];
        return known != null && known.name().equals(text) ? known : otherPattern(slot, text);
    }

    private Symbol otherPattern(int slot, String text) {
        Symbol neighbour = patterns[slot ^ 1];
        if (neighbour != null && neighbour.name().equals(text)) {
            return neighbour;
        }
        Symbol pattern = Symbol.of(text);
        patterns[slot ^ 1] = patterns[slot];
        patterns[slot] = pattern;
        return pattern;
    }

    /** 1 if the name matches and 0 if not, so that callers can count without a branch. */
    int matches(Symbol name, Symbol pattern) {
        long question = Digests.chain(pattern.key(), name.key());
        int slot = (int) (question >>> -ANSWER_INDEX_BITS);
        long answer = answers[slot];
        if ((answer ^ question) >>> 1 != 0) {
            answer = answers[slot ^ 1];
        }
        if ((answer ^ question) >>> 1 != 0) {
            answers[slot ^ 1] = answers[slot];
            answer = (question & ~1L) | (Wildcard.matches(name.name(), pattern.name()) ? 1 : 0);
            answers[slot] = answer;
        }
        return (int) answer & 1;
    }
}
