package dev.fxreplay.replayer.golden;

import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.process.Jobs;
import dev.fxreplay.replayer.process.Jobs.Job;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Verifies many recordings in parallel, on content that is loaded once. It writes nothing.
 *
 * <pre>{@code
 * Results results = new CorpusVerifier(new ContentFinder()).verify(Corpus.of(Path.of("goldens")));
 * }</pre>
 */
public final class CorpusVerifier {
    private final ContentFinder finder;
    private int threads = Runtime.getRuntime().availableProcessors();
    private boolean withCoverage;
    private Consumer<Outcome> listener = outcome -> {};

    public CorpusVerifier(ContentFinder finder) {
        this.finder = finder;
    }

    /** How many recordings to replay at once; by default, one for each processor. */
    public CorpusVerifier threads(int count) {
        threads = count;
        return this;
    }

    /** Whether to find out which effects and callbacks the recordings exercise. */
    public CorpusVerifier coverage(boolean wanted) {
        withCoverage = wanted;
        return this;
    }

    /** Hears of each recording as it ends, on the thread that replayed it. */
    public CorpusVerifier onOutcome(Consumer<Outcome> outcomeListener) {
        listener = outcomeListener;
        return this;
    }

    /** A recording that cannot be read or replayed is a failure among the results, and does not stop the others. */
    public Results verify(Corpus corpus) throws InterruptedException {
        long start = System.nanoTime();
        CoverageTally tally = withCoverage ? new CoverageTally() : null;
        // In path order, neighbours tend to share their content, which the finder then still has.
        List<Job<Outcome>> replays = corpus.recordings().stream()
                .<Job<Outcome>>map(recording -> () -> verify(recording, tally))
                .toList();
        try {
            return new Results(Jobs.all(threads, replays), tally == null ? null : tally.coverage(), since(start));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private Outcome verify(Path recording, @Nullable CoverageTally tally) {
        long start = System.nanoTime();
        Outcome outcome;
        try {
            Report report = tally == null ? Verifier.verify(recording, finder) : verifyCounting(recording, tally);
            outcome = new Outcome(recording, report, "", since(start));
        } catch (BadInputException unusable) {
            outcome = new Outcome(recording, null, unusable.getMessage(), since(start));
        } catch (UncheckedIOException | LinkageError | AssertionError | StackOverflowError thrown) {
            outcome = new Outcome(recording, null, "the replay failed with " + thrown, since(start));
        }
        listener.accept(outcome);
        return outcome;
    }

    private Report verifyCounting(Path recording, CoverageTally tally) {
        MatchContent content;
        try (Recording opened = Recording.open(recording)) {
            content = finder.find(opened);
        }
        CallbackLog log = new CallbackLog();
        Report report = Verifier.verify(recording, finder.using(content), log);
        tally.add(content, log);
        return report;
    }

    private static Duration since(long nanos) {
        return Duration.ofNanos(System.nanoTime() - nanos);
    }
}
