package dev.fxreplay.cli;

import static java.util.Objects.requireNonNullElse;

import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;

/** The options that say which match to play. */
public final class MatchOptions {
    /** A match file with the other options laid over it. */
    public record Match(Settings settings, List<Input> inputs, int lastFrame, List<String> allowed) {}

    private final CodedOption<Path> file = new CodedOption<>("--match", "FILE", Path.class, "The match's inputs.");
    private final CodedOption<Integer> frames =
            new CodedOption<>("--frames", "N", Integer.class, "End after this frame.");
    private final CodedOption<Long> seed =
            new CodedOption<>("--seed", "S", Long.class, "Seed of Random() (default: the match file's, or 0).");
    private final CodedOption<Rules> rules = new CodedOption<>(
            "--rules", "RULES", Rules.class, "manual or legacyclonk (default: the match file's, or manual).");

    /** The options, for a command to mix in. */
    public CommandSpec mixin() {
        return CommandSpec.create()
                .addOption(file.spec)
                .addOption(frames.spec)
                .addOption(seed.spec)
                .addOption(rules.spec);
    }

    /** Whether {@code --frames} was given. */
    public boolean limitsFrames() {
        return frames.isGiven();
    }

    /** Whether {@code --frames} or a match file says when the match ends. */
    boolean setsEnd() {
        return frames.isGiven() || file.isGiven();
    }

    boolean isGiven() {
        return setsEnd() || seed.isGiven() || rules.isGiven();
    }

    /** The match ends at {@code lastFrame} if neither {@code --frames} nor a match file says when. */
    public Match read(Content content, int lastFrame) {
        Integer end = frames.value();
        if (end != null && (end < 0 || end == Integer.MAX_VALUE)) {
            throw new BadInputException("--frames must be from 0 to " + (Integer.MAX_VALUE - 1) + ", not " + end);
        }
        Path path = file.value();
        MatchFile written =
                path == null ? new MatchFile(null, null, List.of(), lastFrame) : MatchFile.read(path, content);
        Settings settings = written.settings(Settings.DEFAULT);
        return new Match(
                settings.withSeed(requireNonNullElse(seed.value(), settings.seed()))
                        .withRules(requireNonNullElse(rules.value(), settings.rules())),
                written.inputs(),
                requireNonNullElse(end, written.lastFrame()),
                written.allowed());
    }
}
