package dev.fxreplay.cli;

import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.value.MatchException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever escapes a command into a short message and an exit code. */
final class Failures {
    private Failures() {}

    static int reportUsage(ParameterException mistake, PrintWriter err) {
        err.println("fxreplay: " + mistake.getMessage());
        UnmatchedArgumentException.printSuggestions(mistake, err);
        err.println("Next: " + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return Subcommand.BAD_INPUT;
    }

    static int report(Throwable failure, PrintWriter err) {
        Throwable cause = failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
        if (cause instanceof BadInputException || cause instanceof MatchException) {
            err.println("fxreplay: " + cause.getMessage());
            return cause instanceof MatchException ? Subcommand.FAILED : Subcommand.BAD_INPUT;
        } else if (cause instanceof IOException io) {
            err.println("fxreplay: " + io.getMessage() + explanation(io));
            return Subcommand.BAD_INPUT;
        } else if (cause instanceof OutOfMemoryError) {
            err.println("fxreplay: out of memory; allow more with, for example, FXREPLAY_JAVA_OPTS=-Xmx4g");
            return Subcommand.BAD_INPUT;
        }
        err.println("fxreplay: this is a bug in fxreplay; please report it with the command and the lines below");
        failure.printStackTrace(err);
        return Subcommand.BUG;
    }

    /** These exceptions give only a path as their message. */
    private static String explanation(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return ": no such file or folder";
        } else if (failure instanceof AccessDeniedException) {
            return ": permission denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            return ": exists already";
        }
        return failure instanceof NotDirectoryException ? ": not a folder" : "";
    }
}
