package dev.fxreplay.replayer.minimize;

import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.report.Cause;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Shrinks a diverging match to few inputs in few frames. A shorter match counts only if it diverges in the same way,
 * by {@link Report#signature}, so the search does not slide into another fault.
 */
public final class Minimizer {
    public static final int DEFAULT_TRIES = 5000;

    /** Dropping an input can delay the divergence; it may come this much later than at first. */
    private static final int SLACK_FRAMES = 1000;

    private final Trial trial;
    private final MatchContent content;
    private final Settings settings;
    private int maxTries = DEFAULT_TRIES;

    /** For a trial whose second side is that content with those settings. */
    public Minimizer(Trial trial, MatchContent content, Settings settings) {
        this.trial = trial;
        this.content = content;
        this.settings = settings;
    }

    /** For two sets of content with the same settings. */
    public static Minimizer between(MatchContent old, MatchContent now, Settings settings) {
        return new Minimizer(Trial.of(old, settings, now, settings), now, settings);
    }

    /** Shrinks a recording that today's content no longer repeats, holding that against the scripts that it carries. */
    public static Optional<Minimized> minimize(Path recording, ContentFinder finder) {
        try (Recording opened = Recording.open(recording)) {
            MatchContent now = finder.find(opened);
            Report report = Verifier.verify(recording, now);
            return report.divergence() == null
                    ? Optional.empty()
                    : Optional.of(between(
                                    MatchContent.embeddedIn(opened),
                                    now,
                                    opened.header().settings())
                            .minimize(opened, report));
        }
    }

    /** Limits how many matches are tried. */
    public Minimizer tries(int most) {
        maxTries = most;
        return this;
    }

    /** Empty if the match does not diverge. */
    public Optional<Minimized> minimize(List<Input> inputs, int lastFrame) {
        Report report = trial.run(inputs, lastFrame);
        return report == null ? Optional.empty() : Optional.of(new Search(inputs, report).shrink());
    }

    /**
     * Shrinks the inputs of a recording that has diverged as the report says.
     *
     * @throws BadInputException if the trial's sides do not part in that frame, and so cannot show that divergence
     */
    public Minimized minimize(Recording recording, Report observed) {
        if (observed.cause() == Cause.INPUTS_DIFFER) {
            throw new BadInputException("the inputs themselves differ, so there is no one match to shrink");
        } else if (recording.firstFrame() != 0) {
            throw new BadInputException(recording.path() + " starts at frame " + recording.firstFrame()
                    + ", so it lacks the inputs before that");
        }
        int frame = frameOf(observed);
        List<Input> inputs = recording.inputs();
        Report report = trial.run(upTo(frame, inputs), frame);
        if (report == null || frameOf(report) != frame) {
            throw new BadInputException("the match diverges at frame " + frame + ", but the old and the new content "
                    + (report == null ? "agree up to there" : "part at frame " + frameOf(report))
                    + "; name what recorded it with --old-content, or with --old-build if the simulator has changed");
        }
        return new Search(inputs, report).shrink();
    }

    private static int frameOf(Report report) {
        return Objects.requireNonNull(report.divergence()).frame();
    }

    private static List<Input> upTo(int frame, List<Input> inputs) {
        return inputs.stream().filter(input -> input.frame() <= frame).toList();
    }

    /** The shortest diverging match so far, and the ways to shorten it. */
    private final class Search {
        private final int inputsBefore;
        private final String signature;
        private final int horizon;

        private List<Input> best;
        private Report report;
        private int tries = 1;

        Search(List<Input> inputs, Report first) {
            inputsBefore = inputs.size();
            signature = first.signature();
            horizon = (int) Math.min(frameOf(first) + (long) SLACK_FRAMES, Integer.MAX_VALUE - 1L);
            best = upTo(frameOf(first), inputs);
            report = first;
        }

        Minimized shrink() {
            tryIfOther(InputNames.byName(content, settings, best));
            List<Input> before;
            do {
                before = best;
                best = ListShrinker.shrink(best, this::diverges);
                for (int i = 0; i < best.size(); i++) {
                    moveEarlier(i);
                }
            } while (!best.equals(before));
            tryIfOther(InputNames.withoutStrangers(best));
            int frame = frameOf(report);
            return new Minimized(
                    MatchFile.of(settings, upTo(frame, best), frame), report, inputsBefore, tries, tries < maxTries);
        }

        private void tryIfOther(List<Input> candidate) {
            if (!candidate.equals(best)) {
                diverges(candidate);
            }
        }

        /** Closes as much as it can of the gap before an input, moving those after it along. */
        private void moveEarlier(int index) {
            for (int frames = gapBefore(index); frames > 0; frames = Math.min(frames / 2, gapBefore(index))) {
                List<Input> candidate = new ArrayList<>(best);
                for (int i = index; i < candidate.size(); i++) {
                    candidate.set(i, candidate.get(i).at(candidate.get(i).frame() - frames));
                }
                diverges(candidate);
            }
        }

        private int gapBefore(int index) {
            return best.get(index).frame()
                    - (index == 0 ? 0 : best.get(index - 1).frame());
        }

        /** Tries a match, and keeps it if it diverges as the first did. */
        private boolean diverges(List<Input> candidate) {
            if (tries >= maxTries) {
                return false;
            }
            tries++;
            Report outcome = trial.run(candidate, horizon);
            if (outcome == null || !outcome.signature().equals(signature)) {
                return false;
            }
            best = candidate;
            report = outcome;
            return true;
        }
    }
}
