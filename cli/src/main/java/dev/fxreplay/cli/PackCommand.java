package dev.fxreplay.cli;

import picocli.CommandLine.Command;

@Command(description = "An archive is one compressed file, for git and bug reports.")
final class PackCommand extends CopyCommand {
    PackCommand() {
        super(true);
    }
}
