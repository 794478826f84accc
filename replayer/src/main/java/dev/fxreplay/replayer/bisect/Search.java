package dev.fxreplay.replayer.bisect;

import dev.fxreplay.replayer.bisect.Trial.Outcome;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Binary search for the place where a line of builds turns from good to bad. Neither end is taken on trust, but an end
 * is tried only if the search runs into it.
 */
final class Search {
    /** Tries the build at an index. */
    interface Judge {
        Outcome judge(int index) throws IOException, InterruptedException;
    }

    /**
     * Where the search ended. No build between the two gave an answer.
     *
     * @param lastGood -1 if no build was found good
     * @param firstBad the number of builds if none was found bad
     */
    record Boundary(int lastGood, int firstBad) {}

    private final boolean[] skipped;
    private int lastGood = -1;
    private int firstBad;

    private Search(int builds) {
        skipped = new boolean[builds];
        firstBad = builds;
    }

    static Boundary run(int builds, Judge judge) throws IOException, InterruptedException {
        Search search = new Search(builds);
        for (int next = search.choose(); next >= 0; next = search.choose()) {
            switch (judge.judge(next)) {
                case GOOD -> search.lastGood = next;
                case BAD -> search.firstBad = next;
                case SKIPPED -> search.skipped[next] = true;
            }
        }
        return new Boundary(search.lastGood, search.firstBad);
    }

    /** The next build to try, or -1 if none is left. */
    private int choose() {
        List<Integer> open = IntStream.range(lastGood + 1, firstBad)
                .filter(i -> !skipped[i])
                .boxed()
                .toList();
        if (open.isEmpty()) {
            return -1;
        }
        int misses = firstBad - lastGood - 1 - open.size();
        // If nothing builds, the fault is the build command's. The ends show that without trying every build.
        if (misses >= 3 && lastGood < 0 && firstBad == skipped.length) {
            return !skipped[firstBad - 1] ? firstBad - 1 : !skipped[0] ? 0 : -1;
        }
        // A build usually stays broken for a stretch of commits. After two misses, look outside the stretch first.
        if (misses >= 2) {
            int before = 0;
            while (!skipped[lastGood + 1 + before]) {
                before++;
            }
            int after = 0;
            while (!skipped[firstBad - 1 - after]) {
                after++;
            }
            if (before + after > 0) {
                return before >= after ? lastGood + 1 + before / 2 : firstBad - 1 - after / 2;
            }
        }
        return open.get(open.size() / 2);
    }
}
