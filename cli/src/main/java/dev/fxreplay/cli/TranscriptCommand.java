package dev.fxreplay.cli;

import dev.fxreplay.replayer.golden.Transcript;
import java.io.PrintWriter;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Prints what a recording stores, without source positions and with no need for its content. For readable"
                    + " diffs, put '*.fxr -text diff=fxreplay' in .gitattributes and run:",
            "  git config diff.fxreplay.textconv 'fxreplay transcript'"
        })
final class TranscriptCommand extends Subcommand {
    @Parameters(paramLabel = "REC", description = "A journal or an archive.")
    Path recording = Path.of("");

    @Override
    protected int run() {
        PrintWriter out = out();
        Transcript.write(recording, line -> out.append(line).append('\n'));
        return OK;
    }
}
