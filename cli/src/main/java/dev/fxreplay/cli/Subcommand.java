package dev.fxreplay.cli;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * What all commands share. Results go to {@link #out}; diagnostics, progress and hints go to {@link #err}. A {@code
 * BadInputException} or {@link IOException} that escapes is printed as one message, with exit code 2.
 */
public abstract class Subcommand implements Callable<Integer> {
    /** All is well. */
    public static final int OK = 0;
    /** A divergence, a finding or a script error. */
    public static final int FAILED = 1;
    /** Bad usage, or input that is unreadable, damaged or incomplete. */
    public static final int BAD_INPUT = 2;
    /** Our own bug. */
    public static final int BUG = 3;

    private @Nullable CommandSpec spec;

    protected Subcommand() {}

    /** The command's description and options, which are in its annotations unless it overrides this. */
    CommandSpec declare() {
        return CommandSpec.forAnnotatedObject(this);
    }

    /** What {@link #declare} gives, with the help option. */
    final CommandSpec buildSpec() {
        spec = declare()
                .addOption(OptionSpec.builder("-h", "--help")
                        .usageHelp(true)
                        .description("Show this help.")
                        .build());
        return spec;
    }

    final void checkJobs(int jobs) {
        if (jobs < 1) {
            throw usage("--jobs takes a number above 0, not " + jobs);
        }
    }

    /** Does the work, and returns the exit code. */
    protected abstract int run() throws IOException, InterruptedException;

    @Override
    public final Integer call() throws IOException, InterruptedException {
        return run();
    }

    /** Standard output: in UTF-8. */
    protected final PrintWriter out() {
        return spec().commandLine().getOut();
    }

    /** Standard error. Standard output is flushed first, so that a terminal shows both in order. */
    protected final PrintWriter err() {
        out().flush();
        return spec().commandLine().getErr();
    }

    /** To be thrown for options that do not go together or are out of range. */
    protected final ParameterException usage(String message) {
        return new ParameterException(spec().commandLine(), message);
    }

    /** Ends a failure with the next command to paste: {@code fxreplay} and these words. */
    protected final void suggest(Object... words) {
        err().println("Next: " + commandLine(words));
    }

    /** {@code fxreplay} and these words, quoted for a shell. A collection gives several words. */
    public static String commandLine(Object... words) {
        StringJoiner line = new StringJoiner(" ").add("fxreplay");
        flatten(words).forEach(word -> line.add(quote(word)));
        return line.toString();
    }

    /** The words as a command's arguments. A collection gives several. */
    public static List<String> flatten(Object... words) {
        List<String> args = new ArrayList<>();
        for (Object word : words) {
            (word instanceof Collection<?> several ? several : List.of(word))
                    .forEach(each -> args.add(each.toString()));
        }
        return args;
    }

    private static String quote(String word) {
        if (File.separatorChar == '\\') {
            return word.matches("[\\w@+=:,./\\\\#-]+") ? word : '"' + word.replace("\"", "\"\"") + '"';
        }
        return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Whether a person is watching, so that colour and progress bars are welcome. */
    protected static boolean isTerminal() {
        // Java cannot tell whether standard error is a terminal; the launcher can.
        return Boolean.getBoolean("fxreplay.terminal");
    }

    private CommandSpec spec() {
        return Objects.requireNonNull(spec);
    }
}
