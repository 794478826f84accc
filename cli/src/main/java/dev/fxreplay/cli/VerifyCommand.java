package dev.fxreplay.cli;

import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.golden.Corpus;
import dev.fxreplay.replayer.golden.CorpusVerifier;
import dev.fxreplay.replayer.golden.Outcome;
import dev.fxreplay.replayer.golden.Outcome.Status;
import dev.fxreplay.replayer.golden.ReplayPage;
import dev.fxreplay.replayer.golden.Results;
import dev.fxreplay.replayer.golden.Shard;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Replays each recording's inputs on today's content and build, and compares every event. An empty"
                + " folder, missing content or an incomplete recording never passes.")
final class VerifyCommand extends Subcommand {
    // What git bisect run takes for "cannot be tested" and for "stop".
    private static final int GIT_SKIP = 125;
    private static final int GIT_ABORT = 128;

    @Parameters(
            paramLabel = "REC_OR_FOLDER",
            arity = "1..*",
            description = "Journals, archives, or folders to search for them.")
    List<Path> paths = new ArrayList<>();

    @Mixin
    ContentOptions content = new ContentOptions();

    @Option(names = "--shard", paramLabel = "I/N", description = "Verify only part I of N even parts, from 1/N to N/N.")
    @Nullable
    String shard;

    @Option(names = "--jobs", paramLabel = "N", description = "Replay this many at once (default: one a processor).")
    int jobs = Runtime.getRuntime().availableProcessors();

    @Option(names = "--coverage", description = "List the effects and callbacks that no recording exercises.")
    boolean coverage;

    @Option(names = "--junit", paramLabel = "FILE", description = "Also write the results as JUnit XML.")
    @Nullable
    Path junit;

    @Option(names = "--json", description = "Print the results as JSON.")
    boolean json;

    @Option(
            names = "--html",
            paramLabel = "FILE",
            description = "For one recording: also draw it and its replay in a page that opens at the divergence.")
    @Nullable
    Path page;

    @Option(
            names = "--git-bisect",
            description = "For git bisect run: exit with 125 if the content does not load, and with 128 if a recording"
                    + " is missing or unusable.")
    boolean gitBisect;

    @Override
    protected int run() throws IOException, InterruptedException {
        checkJobs(jobs);
        if (junit != null && Recording.isRecording(junit)) {
            throw usage("--junit would overwrite the recording " + junit);
        } else if (page != null && !isSingle()) {
            throw usage("--html draws one recording, and does not go with a folder, --shard or --coverage");
        } else if (gitBisect && !recordingsAreWhole()) {
            return GIT_ABORT;
        }
        Results results = verify();
        if (junit != null) {
            results.writeJUnitXml(junit);
        }
        print(results);
        Report drawn = page == null ? null : results.outcomes().get(0).report();
        if (page != null && drawn != null) {
            ReplayPage.write(page, paths.get(0), content.finder(), drawn);
            err().println("Wrote " + page);
        }
        suggestNext(results);
        if (gitBisect && results.count(Status.DIVERGED) > 0) {
            return FAILED;
        } else if (results.count(Status.UNUSABLE) > 0) {
            return gitBisect ? GIT_SKIP : BAD_INPUT;
        }
        return results.passed() ? OK : FAILED;
    }

    private boolean recordingsAreWhole() {
        try {
            for (Path path : Corpus.of(paths).recordings()) {
                try (Recording recording = Recording.open(path)) {
                    recording.requireComplete();
                    recording.inputs();
                }
            }
            return true;
        } catch (BadInputException | IOException unusable) {
            Failures.report(unusable, err());
            return false;
        }
    }

    private Results verify() throws IOException, InterruptedException {
        if (junit != null) {
            // If this run gets no further, CI must not find an earlier one's results.
            Files.deleteIfExists(junit);
        }
        Corpus corpus = Corpus.of(paths).shard(shard == null ? Shard.ALL : Shard.parse(shard));
        CorpusVerifier verifier =
                new CorpusVerifier(content.finder()).threads(jobs).coverage(coverage);
        if (isSingle()) {
            return verifier.verify(corpus);
        }
        try (Progress progress = new Progress("Verifying", corpus.recordings().size())) {
            return verifier.onOutcome(outcome -> progress.step()).verify(corpus);
        }
    }

    /** One recording gets its diff report alone. This follows the arguments, so that JSON keeps its shape. */
    private boolean isSingle() {
        Path first = paths.get(0);
        return paths.size() == 1
                && shard == null
                && !coverage
                && (Recording.isRecording(first) || !Files.isDirectory(first));
    }

    private void print(Results results) {
        Report single = isSingle() ? results.outcomes().get(0).report() : null;
        if (single != null) {
            out().print(json ? single.json().toPrettyString() + "\n" : single.text());
        } else if (isSingle()) {
            err().println("fxreplay: " + results.outcomes().get(0).problem());
        } else {
            out().print(json ? results.json().toPrettyString() + "\n" : results.text());
        }
    }

    private void suggestNext(Results results) {
        if (!results.passed()) {
            Outcome example = results.groups().get(0).members().get(0);
            Report report = example.report();
            if (report != null && report.divergence() != null) {
                suggest(NextStep.afterVerify(report, example.recording(), content.words()));
            }
        }
        if (!isSingle() && results.count(Status.DIVERGED) > 0 && !content.embedded) {
            err().println("If the change is intended: " + commandLine("bless", paths, content.words()));
        }
    }
}
