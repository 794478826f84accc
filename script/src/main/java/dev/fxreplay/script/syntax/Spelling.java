package dev.fxreplay.script.syntax;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Finds the word that a misspelt one was meant to be. */
public final class Spelling {
    private static final int SHORT_WORD = 8;

    private Spelling() {}

    /** The first of the nearest candidates, if it is one slip away, or two for a long word. Letter case is no slip. */
    public static @Nullable String closest(String word, Iterable<String> candidates) {
        String lower = word.toLowerCase(Locale.ROOT);
        int least = word.length() <= 2 ? 1 : word.length() <= SHORT_WORD ? 2 : 3;
        String best = null;
        for (String candidate : candidates) {
            if (Math.abs(candidate.length() - word.length()) < least && !candidate.equals(word)) {
                int slips = slips(lower, candidate.toLowerCase(Locale.ROOT), least);
                best = slips < least ? candidate : best;
                least = Math.min(least, slips);
            }
        }
        return best;
    }

    /** Characters added, dropped, replaced or swapped with a neighbour; {@code limit} if it takes that many or more. */
    private static int slips(String one, String other, int limit) {
        int same = 0;
        while (same < one.length() && same < other.length() && one.charAt(same) == other.charAt(same)) {
            same++;
        }
        String a = one.substring(same);
        String b = other.substring(same);
        if (a.isEmpty() || b.isEmpty() || limit <= 1) {
            return Math.min(a.length() + b.length(), limit);
        }
        int rest = slips(a.substring(1), b.substring(1), limit - 1);
        rest = Math.min(rest, Math.min(slips(a.substring(1), b, limit - 1), slips(a, b.substring(1), limit - 1)));
        if (a.length() > 1 && b.length() > 1 && a.charAt(0) == b.charAt(1) && a.charAt(1) == b.charAt(0)) {
            rest = Math.min(rest, slips(a.substring(2), b.substring(2), limit - 1));
        }
        return 1 + rest;
    }
}
