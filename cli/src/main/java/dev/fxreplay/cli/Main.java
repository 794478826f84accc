package dev.fxreplay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The {@code fxreplay} program. */
public final class Main {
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
            return dispatch(
                    commandLine(args.length == 0 ? "" : args[0]).setOut(out).setErr(err), args);
        } catch (ParameterException mistake) {
            out.flush();
            return Failures.reportUsage(mistake, err);
        } catch (Exception | Error failure) {
            out.flush();
            return Failures.report(failure, err);
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static int dispatch(CommandLine root, String[] args) throws Exception {
        ParseResult parsed = root.parseArgs(args);
        if (CommandLine.printHelpIfRequested(parsed)) {
            return Subcommand.OK;
        } else if (parsed.hasSubcommand()
                && parsed.subcommand().commandSpec().userObject() instanceof Subcommand command) {
            return command.call();
        }
        root.usage(root.getErr(), Ansi.OFF);
        return Subcommand.BAD_INPUT;
    }

    private static CommandLine commandLine(String wanted) {
        CommandSpec root = CommandSpec.create().name("fxreplay").version("fxreplay " + version());
        root.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Show the version.")
                .build());
        root.usageMessage()
                .description("Simulates game effects, journals every call, and replays them bit-exactly.")
                .synopsisSubcommandLabel("COMMAND")
                .footer(
                        "%nStart with 'fxreplay demo'. 'fxreplay COMMAND --help' explains a command.",
                        "Exit codes: 0 all well; 1 divergence, finding or script error; 2 bad usage or",
                        "input; 3 a bug in fxreplay.");
        boolean known = false;
        for (Commands.Entry entry : Commands.ALL) {
            known |= entry.name().equals(wanted);
        }
        for (Commands.Entry entry : Commands.ALL) {
            if (!known || entry.name().equals(wanted)) {
                CommandSpec spec = known ? CommandSpec.forAnnotatedObject(entry.type()) : CommandSpec.create();
                spec.usageMessage().header(entry.summary()).sortOptions(false);
                root.addSubcommand(entry.name(), spec.name(entry.name()));
            }
        }
        // A file whose name starts with @ is a file, not a list of arguments.
        return new CommandLine(root).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    }

    private static String version() {
        return Objects.requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }
}
