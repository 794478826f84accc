package dev.fxreplay.cli;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses a command line and runs its command. */
final class Dispatcher {
    private Dispatcher() {}

    static int run(PrintWriter out, PrintWriter err, String[] args) {
        try {
            ParseResult parsed = commandLine(args[0]).setOut(out).setErr(err).parseArgs(args);
            if (CommandLine.printHelpIfRequested(parsed)) {
                return Subcommand.OK;
            } else if (!parsed.hasSubcommand()
                    || !args[0].equals(parsed.subcommand().commandSpec().name())) {
                throw new ParameterException(parsed.commandSpec().commandLine(), "start with a command");
            }
            return ((Subcommand) parsed.subcommand().commandSpec().userObject()).call();
        } catch (ParameterException mistake) {
            out.flush();
            return Failures.reportUsage(mistake, err);
        } catch (Exception | Error failure) {
            out.flush();
            return Failures.report(failure, err);
        }
    }

    /** Builds only the command that is asked for. For a name that is none, all are listed, to suggest one. */
    private static CommandLine commandLine(String wanted) throws Exception {
        CommandSpec root = CommandSpec.create().name("fxreplay");
        boolean known = false;
        for (Commands.Entry entry : Commands.ALL) {
            known |= entry.name().equals(wanted);
        }
        for (Commands.Entry entry : Commands.ALL) {
            if (!known || entry.name().equals(wanted)) {
                CommandSpec spec = known
                        ? CommandLine.defaultFactory().create(entry.type()).buildSpec()
                        : CommandSpec.create();
                spec.usageMessage().header(entry.summary()).sortOptions(false);
                root.addSubcommand(entry.name(), spec.name(entry.name()));
            }
        }
        // A file whose name starts with @ is a file, not a list of arguments.
        return new CommandLine(root).setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    }
}
