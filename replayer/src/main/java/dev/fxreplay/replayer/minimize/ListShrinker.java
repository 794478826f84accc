package dev.fxreplay.replayer.minimize;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** Drops elements from a list for as long as a test still holds. The same list and test give the same result. */
public final class ListShrinker {
    /** Up to this length, every pair of elements is also tried. */
    private static final int PAIRS_UP_TO = 24;

    private ListShrinker() {}

    /**
     * Returns a sublist, in order, that still passes the test and from which no single element can go. Finding k elements
     * among n takes about 2k log n tries.
     *
     * @param stillFails must hold for the whole list
     */
    public static <T> List<T> shrink(List<T> list, Predicate<List<T>> stillFails) {
        List<T> kept = List.copyOf(list);
        int sizeBefore;
        do {
            sizeBefore = kept.size();
            for (int chunk = Integer.highestOneBit(kept.size()); chunk > 0; chunk /= 2) {
                kept = dropChunks(kept, chunk, stillFails);
            }
            if (kept.size() == sizeBefore && kept.size() <= PAIRS_UP_TO) {
                kept = dropPair(kept, stillFails);
            }
        } while (kept.size() < sizeBefore);
        return kept;
    }

    /** Goes from the end, as later elements tend to depend on earlier ones. */
    private static <T> List<T> dropChunks(List<T> list, int chunk, Predicate<List<T>> stillFails) {
        List<T> kept = list;
        for (int end = kept.size(); end > 0; end -= chunk) {
            List<T> candidate = without(kept, Math.max(0, end - chunk), end);
            if (stillFails.test(candidate)) {
                kept = candidate;
            }
        }
        return kept;
    }

    /** Two elements may only be able to go together, such as one that undoes the other. */
    private static <T> List<T> dropPair(List<T> list, Predicate<List<T>> stillFails) {
        for (int later = list.size() - 1; later > 0; later--) {
            for (int earlier = later - 1; earlier >= 0; earlier--) {
                List<T> candidate = without(without(list, later, later + 1), earlier, earlier + 1);
                if (stillFails.test(candidate)) {
                    return candidate;
                }
            }
        }
        return list;
    }

    private static <T> List<T> without(List<T> list, int from, int to) {
        List<T> rest = new ArrayList<>(list.subList(0, from));
        rest.addAll(list.subList(to, list.size()));
        return Collections.unmodifiableList(rest);
    }
}
