package dev.fxreplay.cli;

import picocli.CommandLine.Command;

@Command(description = "A journal is a folder that any Chronicle Queue tailer can read.")
final class UnpackCommand extends CopyCommand {
    UnpackCommand() {
        super(false);
    }
}
