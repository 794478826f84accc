package dev.fxreplay.cli;

import dev.fxreplay.replayer.bisect.Bisection;
import dev.fxreplay.replayer.bisect.Bisector;
import dev.fxreplay.replayer.bisect.Trial;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = {
            "fxreplay bisect REC --good REV [--bad REV] [--build COMMAND] [OPTION]...",
            "       fxreplay bisect REC --builds BUILD... [OPTION]..."
        },
        description = "Replays the recording on commits in a scratch clone, or on ready builds, and prints the diff"
                + " report of the first that diverges. Your checkout is not touched.")
final class BisectCommand extends Subcommand {
    @Parameters(paramLabel = "REC", description = "A recording that the good revision replays.")
    Path recording = Path.of("");

    @Option(names = "--good", paramLabel = "REV", description = "A git revision that replays it.")
    @Nullable
    String good;

    @Option(names = "--bad", paramLabel = "REV", description = "A later one that diverges (default: HEAD).")
    @Nullable
    String bad;

    @Option(
            names = "--build",
            paramLabel = "COMMAND",
            description = "A shell command to run at the top of each checkout. A commit where it fails is skipped.")
    @Nullable
    String build;

    @Option(
            names = "--builds",
            arity = "1..*",
            paramLabel = "BUILD",
            description = "In place of commits: jars, scripts or folders, the oldest first.")
    List<Path> builds = new ArrayList<>();

    @Option(
            names = "--content",
            paramLabel = "CONTENT",
            description = "Where the content is or gets built in your checkout (default: as recorded). Repeatable.")
    List<Path> content = new ArrayList<>();

    @Option(
            names = "--simulator",
            paramLabel = "JAR",
            description = "To bisect fxreplay itself: the fxreplay.jar that --build makes.")
    @Nullable
    Path simulator;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Skip a build or replay that takes longer.")
    @Nullable
    Integer timeoutSeconds;

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    protected int run() throws IOException, InterruptedException {
        if (builds.isEmpty() && good == null) {
            throw usage("give a revision that replays the recording with --good, or a list with --builds");
        } else if (!builds.isEmpty() && (good != null || bad != null || build != null || simulator != null)) {
            throw usage("--builds does not go with --good, --bad, --build or --simulator");
        } else if (timeoutSeconds != null && timeoutSeconds <= 0) {
            throw usage("--timeout takes a number of seconds above 0");
        }
        Bisector bisector = Bisector.of(recording)
                .content(content)
                .buildCommand(build)
                .simulator(simulator)
                .timeLimit(timeoutSeconds == null ? null : Duration.ofSeconds(timeoutSeconds))
                .onTrial(this::show);
        Bisection result = good == null
                ? bisector.builds(builds)
                : bisector.commits(good, Objects.requireNonNullElse(bad, "HEAD"));
        out().print(json ? result.json().toPrettyString() + "\n" : result.text());
        if (good != null) {
            result.culprit().ifPresent(commit -> err().println("Next: git show " + commit.id()));
        }
        return switch (result.verdict()) {
            case NO_DIVERGENCE -> OK;
            case FOUND, AMBIGUOUS -> FAILED;
            case OLDEST_DIVERGES, UNDECIDED -> BAD_INPUT;
        };
    }

    private void show(Trial trial) {
        String outcome = trial.outcome().name().toLowerCase(Locale.ROOT);
        String why = trial.outcome() == Trial.Outcome.SKIPPED ? " (" + trial.summary() + ")" : "";
        err().printf("%-8s%s%s%n", outcome, trial.build().title(), why);
    }
}
