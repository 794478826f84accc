package dev.fxreplay.cli;

import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which match to play. */
public final class MatchOptions {
    /** A match file with the other options laid over it. */
    public record Match(Settings settings, List<Input> inputs, int lastFrame, List<String> allowed) {}

    @Option(names = "--match", paramLabel = "FILE", description = "The match's inputs.")
    @Nullable
    Path file;

    @Option(names = "--frames", paramLabel = "N", description = "End after this frame.")
    @Nullable
    Integer frames;

    @Option(names = "--seed", paramLabel = "S", description = "Seed of Random() (default: the match file's, or 0).")
    @Nullable
    Long seed;

    @Option(
            names = "--rules",
            paramLabel = "RULES",
            description = "manual or legacyclonk (default: the match file's, or manual).")
    @Nullable
    Rules rules;

    /** Whether {@code --frames} was given. */
    public boolean limitsFrames() {
        return frames != null;
    }

    boolean isGiven() {
        return file != null || frames != null || seed != null || rules != null;
    }

    /** The match ends at {@code lastFrame} if neither {@code --frames} nor a match file says when. */
    public Match read(Content content, int lastFrame) {
        if (frames != null && (frames < 0 || frames == Integer.MAX_VALUE)) {
            throw new BadInputException("--frames must be from 0 to " + (Integer.MAX_VALUE - 1) + ", not " + frames);
        }
        MatchFile written =
                file == null ? new MatchFile(null, null, List.of(), lastFrame) : MatchFile.read(file, content);
        Settings settings = written.settings(Settings.DEFAULT);
        return new Match(
                settings.withSeed(seed == null ? settings.seed() : seed)
                        .withRules(rules == null ? settings.rules() : rules),
                written.inputs(),
                frames == null ? written.lastFrame() : frames,
                written.allowed());
    }
}
