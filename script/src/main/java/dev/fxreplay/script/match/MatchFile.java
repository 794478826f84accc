package dev.fxreplay.script.match;

import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match as plain text: one input a line, by frame, with objects by name. See docs/match-files.md.
 *
 * @param seed null if the file names none
 * @param rules null if the file names none
 * @param inputs in frame order
 * @param lastFrame the frame after which the match ends: that of {@code end}, or else of the last input
 * @param allowed the entries of the {@code allow} lines, which say what a lockstep peer accepts from the others
 */
public record MatchFile(
        @Nullable Long seed, @Nullable Rules rules, List<Input> inputs, int lastFrame, List<String> allowed) {
    public MatchFile {
        allowed = List.copyOf(allowed);
        inputs = List.copyOf(inputs);
        int frame = 0;
        for (Input input : inputs) {
            if (input.frame() < frame) {
                throw new IllegalArgumentException("an input of frame " + input.frame() + " follows one of " + frame);
            }
            frame = input.frame();
        }
        if (lastFrame < frame) {
            throw new IllegalArgumentException("the match ends at " + lastFrame + ", before an input of " + frame);
        }
    }

    public MatchFile(@Nullable Long seed, @Nullable Rules rules, List<Input> inputs, int lastFrame) {
        this(seed, rules, inputs, lastFrame, List.of());
    }

    /** A match that states its seed and rules. */
    public static MatchFile of(Settings settings, List<Input> inputs, int lastFrame) {
        return new MatchFile(settings.seed(), settings.rules(), inputs, lastFrame);
    }

    /**
     * Reads a file, and sees that the content has every command, definition, function and object that it names.
     *
     * @throws ContentException naming the line and the cause
     */
    public static MatchFile read(Path path, Content content) {
        return parse(TextFile.read(path), content);
    }

    /** Reads a file without looking at what it names. */
    public static MatchFile read(Path path) {
        return parse(TextFile.read(path));
    }

    /** As {@link #read(Path, Content)}. */
    public static MatchFile parse(TextFile file, Content content) {
        return new MatchParser(file, new NameCheck(content)).parse();
    }

    /** As {@link #read(Path)}. */
    public static MatchFile parse(TextFile file) {
        return new MatchParser(file, null).parse();
    }

    /** Those settings, with the seed and rules of this file where it has them. */
    public Settings settings(Settings defaults) {
        return defaults.withSeed(seed == null ? defaults.seed() : seed)
                .withRules(rules == null ? defaults.rules() : rules);
    }

    /** Text that parses to an equal match. */
    public String text() {
        StringBuilder text = new StringBuilder();
        if (seed != null) {
            text.append("seed ").append(seed).append('\n');
        }
        if (rules != null) {
            text.append("rules ").append(rules).append('\n');
        }
        for (String entry : allowed) {
            text.append("allow ").append(MatchWriter.word(entry)).append('\n');
        }
        for (Input input : inputs) {
            text.append(line(input)).append('\n');
        }
        return text.append(lastFrame).append(" end\n").toString();
    }

    /** One input as a line of a match file, without the line end. */
    public static String line(Input input) {
        return MatchWriter.line(input);
    }
}
