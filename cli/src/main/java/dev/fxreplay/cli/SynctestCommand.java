package dev.fxreplay.cli;

import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.synctest.Check;
import dev.fxreplay.replayer.synctest.Findings;
import dev.fxreplay.replayer.synctest.Synctest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = {
            "fxreplay synctest CONTENT... [--match FILE] [--frames N] [OPTION]...",
            "       fxreplay synctest REC [--content CONTENT]... [OPTION]..."
        },
        description = "Runs a match in fresh JVMs, with another locale and other identity hashes, and restoring every"
                + " frame. Any difference shows content that depends on more than the simulator's state.")
final class SynctestCommand extends Subcommand {
    /** Without an end of its own, a match is tested for about five minutes of game time. */
    private static final int LAST_FRAME = 10_000;

    @Parameters(
            paramLabel = "CONTENT",
            arity = "1..*",
            description = "Content as for run, or one recording to take the match from.")
    List<Path> paths = new ArrayList<>();

    private final MatchOptions match = new MatchOptions();

    @Mixin
    CommandSpec matchOptions = match.mixin();

    @Option(
            names = "--content",
            paramLabel = "CONTENT",
            description = "With a recording: use this in place of the content that it names. Repeatable.")
    List<Path> content = new ArrayList<>();

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "CHECK",
            description = "Run only some of: ${COMPLETION-CANDIDATES}.")
    List<Check> only = new ArrayList<>();

    @Option(names = "--json", description = "Print the result as JSON.")
    boolean json;

    @Override
    protected int run() throws IOException, InterruptedException {
        boolean recorded = paths.stream().anyMatch(Recording::isRecording);
        if (recorded && (paths.size() > 1 || match.isGiven())) {
            throw usage("a recording brings its own match: give it alone, and any content with --content");
        } else if (!recorded && !content.isEmpty()) {
            throw usage("--content goes with a recording; without one, list the content as for run");
        }
        List<Check> checks = only.isEmpty() ? List.of(Check.values()) : only;
        Findings findings;
        try (Progress progress = new Progress("Checking", checks.size())) {
            Synctest test = Synctest.of(recorded ? recordedContent() : paths)
                    .checks(checks)
                    .onChecked(check -> progress.step());
            findings = recorded ? test.run(paths.get(0)) : runMatch(test);
        }
        out().print(json ? findings.json().toPrettyString() + "\n" : findings.text());
        return findings.passed() ? OK : FAILED;
    }

    private List<Path> recordedContent() {
        try (Recording recording = Recording.open(paths.get(0))) {
            return new ContentFinder().using(content).find(recording).files().roots();
        }
    }

    private Findings runMatch(Synctest test) throws IOException, InterruptedException {
        MatchOptions.Match chosen = match.read(MatchContent.load(paths).content(), LAST_FRAME);
        return test.run(chosen.settings(), chosen.inputs(), chosen.lastFrame());
    }
}
