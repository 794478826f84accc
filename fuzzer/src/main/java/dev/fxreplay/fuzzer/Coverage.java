package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.value.Digests;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/** The callbacks, reasons and script branches that matches have reached. */
final class Coverage {
    private static final int SITUATION_BITS = 22;

    /** Hashes of what happened inside what. They depend on names alone, so they collide alike in every process. */
    private final BitSet situations = new BitSet();

    private final BitSet branches = new BitSet();

    /** What one match reached that the known coverage lacks. */
    static final class News {
        private final Coverage known;
        private final Set<Integer> situations = new HashSet<>();
        private final Set<Integer> branches = new HashSet<>();

        News(Coverage known) {
            this.known = known;
        }

        boolean isEmpty() {
            return situations.isEmpty() && branches.isEmpty();
        }

        void situation(long hash) {
            int index = (int) (Digests.mix(hash) >>> (Long.SIZE - SITUATION_BITS));
            if (!known.situations.get(index)) {
                situations.add(index);
            }
        }

        void branch(int number) {
            if (!known.branches.get(number)) {
                branches.add(number);
            }
        }
    }

    /** Whether anything was still new. No match may run meanwhile. */
    boolean add(News news) {
        return addAll(news.situations, situations) + addAll(news.branches, branches) > 0;
    }

    private static int addAll(Set<Integer> found, BitSet known) {
        int added = 0;
        for (int index : found) {
            added += known.get(index) ? 0 : 1;
            known.set(index);
        }
        return added;
    }

    int situations() {
        return situations.cardinality();
    }

    int branches() {
        return branches.cardinality();
    }
}
