package dev.fxreplay.replayer.minimize;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ListShrinkerTest {
    @Test
    void findsThreeElementsAmongTenThousandInFewTries() {
        List<Integer> needed = List.of(17, 4321, 9999);
        AtomicInteger tries = new AtomicInteger();

        List<Integer> kept = ListShrinker.shrink(
                IntStream.range(0, 10_000).boxed().toList(),
                list -> tries.incrementAndGet() > 0 && list.containsAll(needed));

        assertThat(kept).isEqualTo(needed);
        assertThat(tries.get()).isLessThan(120);
    }

    @Test
    void dropsTwoElementsThatCanOnlyGoTogether() {
        List<String> kept = ListShrinker.shrink(
                List.of("open", "fault", "close"),
                list -> list.contains("fault") && list.contains("open") == list.contains("close"));

        assertThat(kept).containsExactly("fault");
    }

    @Test
    void givesNothingIfNothingIsNeeded() {
        assertThat(ListShrinker.shrink(List.of(1, 2, 3), list -> true)).isEmpty();
    }
}
