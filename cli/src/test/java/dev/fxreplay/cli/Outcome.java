package dev.fxreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** How a command line, run in this process, came out. */
public record Outcome(int exitCode, String out, String err) {
    public static final Path EXAMPLES = Path.of(System.getProperty("fxreplay.root"), "examples");

    public static Outcome run(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Main.run(
                new PrintWriter(out), new PrintWriter(err), flatten(words).toArray(String[]::new));
        return new Outcome(exitCode, out.toString(), err.toString());
    }

    /** A collection gives several words. */
    public static List<String> flatten(Object... words) {
        return Stream.of(words)
                .flatMap(word -> word instanceof Collection<?> several
                        ? flatten(several.toArray()).stream()
                        : Stream.of(word.toString()))
                .toList();
    }

    /** This, if the command ended with that exit code. */
    public Outcome expect(int wanted) {
        if (exitCode != wanted) {
            throw new AssertionError("expected the exit code " + wanted + ", but got " + this);
        }
        return this;
    }

    /** A short message with those parts, and no stack trace. */
    void assertFails(int code, String... messages) {
        assertThat(err).contains(messages).doesNotContain("\tat ", "Exception");
        assertThat(err.lines()).hasSizeLessThan(10);
        assertThat(exitCode).isEqualTo(code);
    }
}
