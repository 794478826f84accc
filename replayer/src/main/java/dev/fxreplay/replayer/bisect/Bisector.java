package dev.fxreplay.replayer.bisect;

import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first commit or build on which a recording diverges. Each is replayed in a JVM of its own. Commits are
 * built in a scratch clone, so the user's checkout and its {@code .git} folder stay as they are.
 *
 * <pre>{@code
 * Bisection found = Bisector.of(recording).buildCommand("mvn -q package").commits("v1.4", "HEAD");
 * }</pre>
 */
public final class Bisector {
    private final Path recording;
    private List<Path> content = List.of();
    private @Nullable String buildCommand;
    private @Nullable Path simulator;
    private @Nullable Duration timeLimit;
    private Consumer<Trial> listener = trial -> {};

    private Bisector(Path recording) {
        this.recording = recording;
    }

    public static Bisector of(Path recording) {
        return new Bisector(recording);
    }

    /** Where the content is, or will be built, in the user's checkout. If empty: where the recording says. */
    public Bisector content(List<Path> paths) {
        content = List.copyOf(paths);
        return this;
    }

    /** A shell command to run at the top of each commit's checkout. A commit where it fails is skipped. */
    public Bisector buildCommand(@Nullable String command) {
        buildCommand = command;
        return this;
    }

    /** A jar of fxreplay itself that the build command makes, to replay with in place of this one. */
    public Bisector simulator(@Nullable Path jar) {
        simulator = jar;
        return this;
    }

    /** A build or a replay that takes longer is ended, and skipped. By default there is no limit. */
    public Bisector timeLimit(@Nullable Duration limit) {
        timeLimit = limit;
        return this;
    }

    /** Hears of each trial as it ends. */
    public Bisector onTrial(Consumer<Trial> trialListener) {
        listener = trialListener;
        return this;
    }

    /**
     * Searches the commits between two revisions of the repository that holds the content.
     *
     * @throws BadInputException if the recording is unreadable, or the revisions make no range
     */
    public Bisection commits(String good, String bad) throws IOException, InterruptedException {
        try (ScratchFolder scratch = ScratchFolder.create("bisect")) {
            Setup setup = setUp(scratch);
            if (setup.content().isEmpty()) {
                throw new BadInputException(recording + " names no content files; give them with --content");
            }
            Git repository = Commits.repositoryOf(setup);
            String goodCommit = repository.commit(good);
            String badCommit = repository.commit(bad);
            Commits commits = new Commits(setup, repository);
            Hunt hunt = new Hunt(commits, listener);
            commits.fixedContent()
                    .forEach(path -> hunt.note(path + " is outside the repository, and was the same for all commits"));
            return hunt.through(repository, goodCommit, badCommit);
        }
    }

    /**
     * Searches ready builds, oldest first. Each is a jar, script or pack that stands in for the content of its name or
     * kind, or a folder that holds content under the recorded names.
     */
    public Bisection builds(List<Path> builds) throws IOException, InterruptedException {
        if (builds.size() < 2) {
            throw new BadInputException("bisecting needs at least two builds, the oldest first");
        }
        try (ScratchFolder scratch = ScratchFolder.create("bisect")) {
            return new Hunt(new ListedBuilds(setUp(scratch), builds), listener)
                    .along(builds.stream().map(Path::toString).toList());
        }
    }

    private Setup setUp(ScratchFolder scratch) {
        try (Recording opened = Recording.open(recording)) {
            // Reading it through finds damage now, which would otherwise make every build look unusable.
            opened.inputs();
            if (opened.lastFrame() < opened.firstFrame()) {
                throw new BadInputException(recording + " holds no whole frame");
            }
            List<Path> paths = content.isEmpty() ? opened.header().content().roots() : content;
            return new Setup(
                    absolute(recording),
                    paths.stream().map(Bisector::absolute).toList(),
                    content.isEmpty(),
                    buildCommand,
                    simulator == null ? null : absolute(simulator),
                    timeLimit,
                    scratch.path());
        }
    }

    private static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }
}
