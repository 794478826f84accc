package dev.fxreplay.cli;

import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Durability;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.script.Contents;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.MatchAborted;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = "Prints each Log() line to standard output. The match ends after the frame in which GameOver() is"
                + " called, at --frames, at the end of the match file, or else at frame 1,000,000.")
final class RunCommand extends Subcommand {
    private static final int LAST_FRAME = 1_000_000;

    @Parameters(
            arity = "1..*",
            paramLabel = "CONTENT",
            description = "Scripts, .c4d, .c4s and .c4g folders or groups, data files and jars, in load order.")
    private List<Path> paths = List.of();

    @Mixin
    MatchOptions options = new MatchOptions();

    @Option(
            names = "--record",
            paramLabel = "REC",
            description = "Record to a journal folder, or to an archive if the name ends in .fxr.")
    private @Nullable Path recording;

    @Option(
            names = "--detail",
            paramLabel = "DETAIL",
            description = "full (default), or compact: only inputs and hashes.")
    private @Nullable Detail detail;

    @Option(
            names = "--durability",
            paramLabel = "WHEN",
            description = "When to force the recording to disk: ${COMPLETION-CANDIDATES}.")
    private @Nullable Durability durability;

    @Option(names = "--force", description = "Replace the recording if it exists.")
    private boolean overwrite;

    @Override
    protected int run() {
        if (recording == null && (detail != null || durability != null || overwrite)) {
            throw usage("--detail, --durability and --force need --record");
        }
        Contents contents = Contents.load(paths);
        MatchOutput output = new MatchOutput(contents, out(), err());
        if (contents.hasErrors()) {
            output.printCompileErrors();
            suggest("check", paths);
            return FAILED;
        }
        MatchOptions.Match match = options.read(contents.content(), LAST_FRAME);
        Settings settings = match.settings();
        try {
            if (recording == null) {
                player(match)
                        .accept(World.builder(contents.content())
                                .settings(settings)
                                .output(output)
                                .start());
            } else {
                record(recording, contents, settings, output, player(match));
            }
        } catch (MatchAborted abort) {
            output.abort(abort);
        }
        if (output.finish()) {
            return OK;
        } else if (recording == null) {
            suggest("check", paths);
        } else {
            suggest("log", recording, "--kind", "error");
        }
        return FAILED;
    }

    private Consumer<World> player(MatchOptions.Match match) {
        return world -> {
            world.play(match.inputs(), match.lastFrame());
            if (options.frames == null && options.file == null && !world.isOver()) {
                err().println("fxreplay: stopped at frame 1,000,000; end the match with GameOver() or --frames");
            }
        };
    }

    private void record(Path path, Contents contents, Settings settings, MatchOutput output, Consumer<World> player) {
        MatchRecorder recorder = MatchRecorder.of(MatchContent.of(contents, paths))
                .settings(settings)
                .compact(detail == Detail.COMPACT)
                .overwrite(overwrite)
                .output(output);
        if (durability != null) {
            recorder.durability(durability);
        }
        MatchRecorder.Result result = recorder.record(path, player);
        err().println("Recorded frames 0 to " + result.lastFrame() + " in " + path);
        if (result.abort() != null) {
            throw result.abort();
        }
    }
}
