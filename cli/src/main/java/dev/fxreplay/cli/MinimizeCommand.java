package dev.fxreplay.cli;

import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.Differ;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.minimize.Minimized;
import dev.fxreplay.replayer.minimize.Minimizer;
import dev.fxreplay.replayer.minimize.OldBuildTrial;
import dev.fxreplay.replayer.minimize.Trial;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.Verdict;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Shrinks a diverging match to the few inputs that still diverge, and prints it as a match file."
                + " The scripts in the recording play against today's, or against those in a second recording.")
final class MinimizeCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "REC", description = "A recording that diverges.")
    Path recording = Path.of("");

    @Parameters(index = "1", arity = "0..1", paramLabel = "REC", description = "The same match, from other content.")
    @Nullable
    Path other;

    @Option(
            names = "--content",
            paramLabel = "CONTENT",
            description = "The new side (default: the second recording's scripts, or today's files). Repeatable.")
    List<Path> content = new ArrayList<>();

    @Option(
            names = "--old-content",
            paramLabel = "CONTENT",
            description = "The old side (default: the scripts in the recording). Repeatable.")
    List<Path> oldContent = new ArrayList<>();

    @Option(
            names = "--old-build",
            paramLabel = "LAUNCHER",
            description = "Another build's bin/fxreplay to play the old side, if the simulator itself has changed.")
    @Nullable
    Path oldBuild;

    @Option(names = "--out", paramLabel = "FILE", description = "Write the match file here, which must be new.")
    @Nullable
    Path file;

    @Option(names = "--tries", paramLabel = "N", description = "Play at most N matches (default: ${DEFAULT-VALUE}).")
    int tries = Minimizer.DEFAULT_TRIES;

    @Option(names = "--json", description = "Print the match and its report as JSON.")
    boolean json;

    @Override
    protected int run() throws IOException {
        if (tries < 1) {
            throw usage("--tries takes a number above 0");
        } else if (other != null && oldBuild != null) {
            throw usage("--old-build does not go with a second recording");
        } else if (file != null && Files.exists(file)) {
            throw new BadInputException(file + " exists already; delete it or choose another name");
        }
        try (Recording first = Recording.open(recording);
                Recording second = other == null ? null : Recording.open(other)) {
            MatchContent now = second == null || !content.isEmpty()
                    ? new ContentFinder().using(content).find(first)
                    : MatchContent.embeddedIn(second);
            Report observed = other == null ? Verifier.verify(recording, now) : Differ.diff(recording, other);
            if (observed.divergence() == null) {
                out().print(json ? "{\"report\": " + observed.json().toPrettyString() + "}\n" : "");
                err().println("Nothing to minimize. " + observed.headline());
                return observed.verdict() == Verdict.INCOMPLETE ? BAD_INPUT : OK;
            }
            print(shrink(first, now, (second == null ? first : second).header().settings(), observed));
            return FAILED;
        }
    }

    private Minimized shrink(Recording first, MatchContent now, Settings settings, Report observed) throws IOException {
        if (oldBuild == null) {
            MatchContent old = oldContent.isEmpty() ? carried(first) : MatchContent.load(oldContent);
            Trial trial = Trial.of(old, first.header().settings(), now, settings);
            return new Minimizer(trial, now, settings).tries(tries).minimize(first, observed);
        }
        List<Path> roots = oldContent.isEmpty() ? now.files().roots() : oldContent;
        try (OldBuildTrial trial =
                new OldBuildTrial(List.of(oldBuild.toAbsolutePath().toString()), roots, now, settings)) {
            return new Minimizer(trial, now, settings).tries(tries).minimize(first, observed);
        }
    }

    private static MatchContent carried(Recording first) {
        try {
            return MatchContent.embeddedIn(first);
        } catch (BadInputException absent) {
            throw new BadInputException(absent.getMessage().replace("--content", "--old-content"), absent);
        }
    }

    private void print(Minimized result) throws IOException {
        if (file != null) {
            Files.writeString(file, result.text(), StandardOpenOption.CREATE_NEW);
        }
        out().print(json ? result.json().toPrettyString() + "\n" : result.text());
        if (!json) {
            err().print("\n" + result.report().text() + "\n");
        }
        err().println("Kept " + result.match().inputs().size() + " of " + result.inputsBefore() + " inputs, after "
                + result.tries() + " tries" + (result.finished() ? "" : "; more --tries may drop more"));
        if (file != null && (other == null || !content.isEmpty())) {
            suggest("run", newRoots(), "--match", file);
        }
    }

    private List<Path> newRoots() {
        try (Recording first = Recording.open(recording)) {
            return content.isEmpty() ? ContentFinder.rootsOf(first) : content;
        }
    }
}
