package dev.fxreplay.fuzzer;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;

/**
 * The fuzzer's moves as jqwik arbitraries. {@link Spellbook#check} judges a match by the fuzzer's invariants.
 *
 * <pre>{@code
 * @Provide Arbitrary<Match> matches() { return SpellArbitraries.matches(BOOK); }
 * @Property void spellsStack(@ForAll("matches") Match match) { BOOK.check(match); }
 * }</pre>
 */
public final class SpellArbitraries {
    private static final int MOST_MOVES = 20;
    private static final int WIDEST_CHOICE = 9_999;

    private SpellArbitraries() {}

    /** Matches of up to 20 moves: casts, harm, fire, dispelling, death, revival, deletion and probes. */
    public static Arbitrary<Match> matches(Spellbook book) {
        return matches(book, MOST_MOVES);
    }

    /** Matches of up to that many moves. They shrink towards fewer and plainer moves. */
    public static Arbitrary<Match> matches(Spellbook book, int mostMoves) {
        Arbitrary<List<Integer>> choices = Arbitraries.integers()
                .between(0, WIDEST_CHOICE)
                .withDistribution(RandomDistribution.uniform())
                .list()
                .ofSize(Director.CHOICES);
        Arbitrary<List<List<Integer>>> moves = choices.list().ofMinSize(1).ofMaxSize(mostMoves);
        return Combinators.combine(Arbitraries.of(book.actors()), moves, choices)
                .as((actor, all, ending) -> {
                    Director director = new Director(book.castsOf(actor), List.of(Director.Mishap.values()));
                    all.forEach(move -> director.choosing(from(move)).move());
                    return director.choosing(from(ending)).finish(new Match.Stage(actor, true, book.seed(0)));
                });
    }

    private static IntUnaryOperator from(List<Integer> choices) {
        Deque<Integer> left = new ArrayDeque<>(choices);
        return bound -> left.isEmpty() ? 0 : left.remove() % bound;
    }
}
