package dev.fxreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** How a command line, run in this process, came out. */
record Outcome(int exitCode, String out, String err) {
    static Outcome run(Object... words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(words).map(String::valueOf).toArray(String[]::new));
        return new Outcome(exitCode, out.toString(), err.toString());
    }

    /** A short message with those parts, and no stack trace. */
    void assertFails(int code, String... messages) {
        assertThat(err).contains(messages).doesNotContain("\tat ", "Exception");
        assertThat(err.lines()).hasSizeLessThan(10);
        assertThat(exitCode).isEqualTo(code);
    }
}
