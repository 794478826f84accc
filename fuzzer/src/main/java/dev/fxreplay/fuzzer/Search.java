package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.value.Digests;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * The tour, and then random matches that build on those which reached something new. Matches run in batches, each made
 * up from the seed, its number and the batches before it, so the threads cannot change the outcome.
 */
final class Search {
    private static final int BATCH = 250;
    private static final int STAGE_SEEDS = 4;
    private static final int MOST_MOVES = 20;
    private static final int MOST_KEPT = 5_000;
    private static final int LONGEST_KEPT = 60;

    private record Outcome(Referee.Verdict verdict, Coverage.News news, List<String> effects) {}

    private final Spellbook book;
    private final Triage triage;
    private final List<Supplier<Match>> tour;
    private final Coverage coverage = new Coverage();
    private final List<Match> kept = new ArrayList<>();
    private final Map<Id, List<Cast>> castsByActor = new LinkedHashMap<>();
    private final Tally tally;
    private long runs;

    Search(Spellbook book, List<Waiver> waivers) {
        this.book = book;
        this.triage = new Triage(book, waivers);
        this.tour = Tour.of(book);
        this.tally = new Tally(book);
        for (Cast cast : book.casts()) {
            book.actors().stream()
                    .filter(cast.actors::contains)
                    .forEach(actor -> castsByActor
                            .computeIfAbsent(actor, id -> new ArrayList<>())
                            .add(cast));
        }
    }

    int tourLength() {
        return tour.size();
    }

    FuzzReport run(long mostRuns, BooleanSupplier timeIsUp, int threads, Fuzzer.Progress progress) {
        long played;
        try (Workers<Referee> workers = new Workers<>(threads, () -> new Referee(book, Spellbook.SEARCH_STEPS))) {
            while (runs < mostRuns && !tour.isEmpty() && (runs == 0 || !timeIsUp.getAsBoolean())) {
                List<Long> numbers = LongStream.range(runs, Math.min(mostRuns, runs + BATCH))
                        .boxed()
                        .toList();
                workers.map(numbers, this::play).forEach(this::absorb);
                runs += numbers.size();
                progress.update(runs, mostRuns, triage.findings().size());
            }
            played = workers.tools().stream().mapToLong(Referee::matchesPlayed).sum();
        }
        FuzzReport.Effort effort =
                new FuzzReport.Effort(runs, played, runs >= tour.size(), coverage.situations(), coverage.branches());
        return new FuzzReport(book, triage.findings(), tally, tally.gaps(triage.remarks()), effort);
    }

    private Outcome play(Referee referee, long number) {
        Match match = number < tour.size() ? tour.get((int) number).get() : makeUp(number);
        // Until it is mended, a spell that never ends would take up the whole run.
        if (triage.hasCostly()) {
            match = match.with(match.steps.stream()
                    .filter(step -> !step.isCast() || !triage.isCostly(step.requireCast().spell))
                    .toList());
        }
        Coverage.News news = new Coverage.News(coverage);
        referee.arena.run.news = news;
        Referee.Verdict verdict = referee.judge(match);
        List<String> effects = new ArrayList<>();
        if (!news.isEmpty()) {
            referee.arena.run.census.uses.forEach(use -> use.effects.forEach(effect -> effects.add(effect.name())));
        }
        return new Outcome(verdict, news, effects);
    }

    private void absorb(Outcome outcome) {
        Referee.Verdict verdict = outcome.verdict();
        tally.count(verdict, outcome.effects());
        triage.add(verdict);
        // A match that fails would only breed more that fail for the same reason.
        if (coverage.add(outcome.news())
                && verdict.violations().isEmpty()
                && verdict.unsupported() == null
                && verdict.played().steps.size() <= LONGEST_KEPT) {
            if (kept.size() < MOST_KEPT) {
                kept.add(verdict.played());
            } else {
                kept.set((int) (runs % MOST_KEPT), verdict.played());
            }
        }
    }

    private Match makeUp(long number) {
        SplittableRandom random = new SplittableRandom(Digests.mix(Digests.mix(book.seed(0)) + number));
        Match parent = kept.isEmpty() || random.nextInt(3) > 0 ? null : pick(kept, random);
        Id actor = parent != null ? parent.stage.actor() : pick(List.copyOf(castsByActor.keySet()), random);
        List<Cast> hand = new ArrayList<>();
        if (parent != null) {
            parent.steps.stream().filter(Step::isCast).forEach(step -> hand.add(step.requireCast()));
        }
        for (int more = 1 + random.nextInt(parent == null ? 4 : 1); more > 0; more--) {
            hand.add(draw(Objects.requireNonNull(castsByActor.get(actor)), hand, random));
        }
        // Leaving out half of the mishaps lets the rest meet often enough.
        List<Director.Mishap> mishaps = Arrays.stream(Director.Mishap.values())
                .filter(mishap -> random.nextInt(mishap == Director.Mishap.DELETION ? 6 : 2) == 0)
                .toList();
        Director director = new Director(hand, mishaps).choosing(random::nextInt);
        if (parent != null) {
            vary(parent, director, random);
        }
        for (int moves = 1 + random.nextInt(parent == null ? MOST_MOVES : 4); moves > 0; moves--) {
            director.move();
        }
        return director.finish(new Match.Stage(actor, true, book.seed(random.nextInt(STAGE_SEEDS))));
    }

    /** The best of a few: spells with effects over those without, and then those that meet the hand on a field. */
    private Cast draw(List<Cast> casts, List<Cast> hand, SplittableRandom random) {
        Cast best = pick(casts, random);
        for (int tries = random.nextInt(4); tries > 0; tries--) {
            Cast other = pick(casts, random);
            best = appeal(other.spell, hand) > appeal(best.spell, hand) ? other : best;
        }
        return best;
    }

    private int appeal(Spell spell, List<Cast> hand) {
        if (triage.isCostly(spell)) {
            return -1;
        }
        boolean meets = hand.stream().anyMatch(cast -> !Collections.disjoint(cast.spell.restores, spell.restores));
        return (spell.isInstant() ? 0 : 1) + (meets ? 1 : 0);
    }

    /** Takes over the start of a match, with a step left out or slipped in here and there. */
    private static void vary(Match parent, Director director, SplittableRandom random) {
        int frame = 1;
        for (Step step : parent.steps.subList(0, random.nextInt(parent.steps.size() + 1))) {
            if (random.nextInt(5) == 0) {
                director.moveAt(frame + random.nextInt(step.frame() - frame + 1));
            }
            if (random.nextInt(10) > 0) {
                director.copy(step);
            }
            frame = step.frame();
        }
    }

    private static <T> T pick(List<T> list, SplittableRandom random) {
        return list.get(random.nextInt(list.size()));
    }
}
