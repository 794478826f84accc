package dev.fxreplay.cli;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.replayer.trace.TraceFormat;
import dev.fxreplay.replayer.trace.TraceReader;
import dev.fxreplay.replayer.trace.Traces;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Makes a recording of a trace, for diff, show, log and the other commands.")
final class ImportCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "TRACE", description = "The trace, or - for standard input.")
    Path trace = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "REC",
            description = "The journal to write, or an archive if the name ends in .fxr.")
    Path recording = Path.of("");

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "jsonl or protobuf (default: protobuf for a name that ends in .pb, otherwise jsonl).")
    @Nullable
    TraceFormat format;

    @Option(names = "--salvage", description = "Take the trace up to its first bad line, as after a crash.")
    boolean salvage;

    @Option(names = "--force", description = "Replace the recording if it exists.")
    boolean force;

    @Override
    protected int run() throws IOException {
        TraceFormat form = Objects.requireNonNullElse(format, TraceFormat.of(trace));
        try (TraceReader reader = trace.toString().equals("-")
                ? TraceReader.of("standard input", System.in, form)
                : TraceReader.open(trace, form)) {
            int frames = Traces.record(salvage ? reader.salvaging() : reader, recording, force);
            if (reader.ending().reason() == Ending.Reason.SALVAGED) {
                err().println("Salvaged up to " + reader.ending().message());
            }
            err().println("Imported " + frames + " frames into " + recording);
        }
        return OK;
    }
}
