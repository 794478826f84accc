package dev.fxreplay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;

/** The {@code fxreplay} program. */
public final class Main {
    private static final int NAME_WIDTH = 12;

    private Main() {}

    public static void main(String[] args) throws IOException {
        System.setProperty("chronicle.analytics.disable", "true");
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        // Without these, picocli loads the classes of converters that no option needs.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        System.setProperty("picocli.disable.closures", "true");
        PrintWriter out = StandardOutput.open();
        PrintWriter err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.exit(Boolean.getBoolean("fxreplay.rehearsal") ? Rehearsal.run() : run(out, err, args));
    }

    /** Runs one command in this process, and returns its exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... args) {
        try {
            // These are answered before the option parser loads, which takes longer than all the rest.
            switch (args.length == 0 ? "" : args[0]) {
                case "" -> {
                    printHelp(err);
                    return Subcommand.BAD_INPUT;
                }
                case "--help", "-h", "help" -> printHelp(out);
                case "--version", "-V" -> out.println("fxreplay " + version());
                default -> {
                    return Dispatcher.run(out, err, args);
                }
            }
            return Subcommand.OK;
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static void printHelp(PrintWriter to) {
        to.println("Usage: fxreplay COMMAND [OPTION...] | --help | --version");
        to.println("Simulates game effects, journals every call, and replays them bit-exactly.");
        to.println();
        for (Commands.Entry entry : Commands.ALL) {
            to.println(
                    "  " + entry.name() + " ".repeat(NAME_WIDTH - entry.name().length()) + entry.summary());
        }
        to.println();
        to.println("Start with 'fxreplay demo'. 'fxreplay COMMAND --help' explains a command.");
        to.println("Exit codes: 0 all well; 1 divergence, finding or script error; 2 bad usage or");
        to.println("input; 3 a bug in fxreplay.");
    }

    private static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
