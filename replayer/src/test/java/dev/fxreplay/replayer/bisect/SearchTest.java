package dev.fxreplay.replayer.bisect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.replayer.bisect.Search.Boundary;
import dev.fxreplay.replayer.bisect.Trial.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class SearchTest {
    private final List<Integer> tried = new ArrayList<>();

    private Boundary search(int builds, int culprit, IntPredicate broken) throws Exception {
        tried.clear();
        return Search.run(builds, index -> {
            tried.add(index);
            return broken.test(index) ? Outcome.SKIPPED : index >= culprit ? Outcome.BAD : Outcome.GOOD;
        });
    }

    @Test
    void sevenBuildsSettle64CommitsWhereverTheCulpritAndABrokenOneLie() throws Exception {
        for (int culprit = 0; culprit <= 64; culprit++) {
            for (int broken = -1; broken < 64; broken++) {
                int skipped = broken;
                Boundary found = search(64, culprit, index -> index == skipped);

                assertThat(found.lastGood())
                        .isEqualTo(broken >= 0 && broken == culprit - 1 ? culprit - 2 : culprit - 1);
                assertThat(found.firstBad()).isEqualTo(broken == culprit ? culprit + 1 : culprit);
                assertThat(tried).doesNotHaveDuplicates().hasSizeLessThanOrEqualTo(7);
            }
        }
    }

    @Test
    void aLongStretchOfBrokenBuildsIsNotWalkedThrough() throws Exception {
        Boundary found = search(1000, 900, index -> index > 300 && index < 700);

        assertThat(found).isEqualTo(new Boundary(899, 900));
        assertThat(tried).hasSizeLessThan(16);
    }

    @Test
    void givesUpSoonIfNothingBuilds() throws Exception {
        assertThat(search(1000, 500, index -> true)).isEqualTo(new Boundary(-1, 1000));
        assertThat(tried).hasSize(5).contains(0, 999);
    }

    @Test
    void narrowsAsFarAsTheWorkingBuildsAllow() throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            int culprit = 1 + random.nextInt(39);
            long mask = random.nextLong() & ~1L & ~(1L << 39);
            IntPredicate broken = index -> (mask >>> index & 1) != 0;
            int lastGood = culprit - 1;
            while (broken.test(lastGood)) {
                lastGood--;
            }
            int firstBad = culprit;
            while (broken.test(firstBad)) {
                firstBad++;
            }

            assertThat(search(40, culprit, broken)).isEqualTo(new Boundary(lastGood, firstBad));
        }
    }
}
