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
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

final class RunCommand extends Subcommand {
    private static final int LAST_FRAME = 1_000_000;

    private final PositionalParamSpec content = PositionalParamSpec.builder()
            .arity("1..*")
            .required(true)
            .paramLabel("CONTENT")
            .type(List.class)
            .auxiliaryTypes(Path.class)
            .description("Scripts, .c4d, .c4s and .c4g folders or groups, data files and jars, in load order.")
            .build();
    private final MatchOptions options = new MatchOptions();
    private final CodedOption<Path> destination = new CodedOption<>(
            "--record", "REC", Path.class, "Record to a journal folder, or to an archive if the name ends in .fxr.");
    private final CodedOption<Detail> detail = new CodedOption<>(
            "--detail", "DETAIL", Detail.class, "full (default), or compact: only inputs and hashes.");
    private final CodedOption<Durability> durability = new CodedOption<>(
            "--durability", "WHEN", Durability.class, "When to force the recording to disk: ${COMPLETION-CANDIDATES}.");
    private final OptionSpec overwrite = OptionSpec.builder("--force")
            .paramLabel("<overwrite>")
            .initialValue(false)
            .description("Replace the recording if it exists.")
            .build();

    @Override
    CommandSpec declare() {
        CommandSpec spec = CommandSpec.wrapWithoutInspection(this)
                .addPositional(content)
                .addMixin("match", options.mixin())
                .addOption(destination.spec)
                .addOption(detail.spec)
                .addOption(durability.spec)
                .addOption(overwrite);
        spec.usageMessage()
                .description(
                        "Prints each Log() line to standard output. The match ends after the frame in which"
                                + " GameOver() is called, at --frames, at the end of the match file, or else at frame 1,000,000.");
        return spec;
    }

    @Override
    protected int run() {
        List<Path> paths = content.getValue();
        Path recording = destination.value();
        if (recording == null && (detail.isGiven() || durability.isGiven() || overwrite.<Boolean>getValue())) {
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
            if (!options.setsEnd() && !world.isOver()) {
                err().println("fxreplay: stopped at frame 1,000,000; end the match with GameOver() or --frames");
            }
        };
    }

    private void record(Path path, Contents contents, Settings settings, MatchOutput output, Consumer<World> player) {
        MatchRecorder recorder = MatchRecorder.of(MatchContent.of(contents, content.getValue()))
                .settings(settings)
                .compact(detail.value() == Detail.COMPACT)
                .overwrite(overwrite.getValue())
                .output(output);
        Durability when = durability.value();
        if (when != null) {
            recorder.durability(when);
        }
        MatchRecorder.Result result = recorder.record(path, player);
        err().println("Recorded frames 0 to " + result.lastFrame() + " in " + path);
        if (result.abort() != null) {
            throw result.abort();
        }
    }
}
