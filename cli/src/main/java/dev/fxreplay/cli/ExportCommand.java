package dev.fxreplay.cli;

import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.trace.FrameSource;
import dev.fxreplay.replayer.trace.Part;
import dev.fxreplay.replayer.trace.TraceFormat;
import dev.fxreplay.replayer.trace.Traces;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Writes one event a line or message, as trace.proto describes them. 'import' reads it back.")
final class ExportCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "REC", description = "A journal, an archive or a trace.")
    Path recording = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "TRACE",
            description = "The file to write (default: JSON Lines on standard output).")
    @Nullable
    Path trace;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "jsonl or protobuf (default: protobuf for a name that ends in .pb, otherwise jsonl).")
    @Nullable
    TraceFormat format;

    @Option(
            names = "--only",
            split = ",",
            paramLabel = "PART",
            description = "Keep only these, and the inputs: ${COMPLETION-CANDIDATES}.")
    List<Part> parts = List.of();

    @Option(
            names = "--names",
            split = ",",
            paramLabel = "PATTERN",
            description = "Keep only the calls, callbacks, writes and cues with such names.")
    List<String> names = List.of();

    @Option(names = "--force", description = "Replace the trace if it exists.")
    boolean force;

    @Override
    protected int run() throws IOException {
        if (trace == null && format == TraceFormat.PROTOBUF) {
            throw usage("--format protobuf needs a file to write");
        } else if (trace != null && Recording.isRecording(trace)) {
            throw usage(trace + " is the name of a recording; a trace's ends in .jsonl or .pb");
        }
        try (FrameSource source = FrameSource.open(recording)) {
            Header header = Part.narrow(source.header(), parts, names);
            if (trace == null) {
                Traces.export(source, header, out());
            } else {
                TraceFormat form = Objects.requireNonNullElse(format, TraceFormat.of(trace));
                int frames = Traces.export(source, header, trace, form, force);
                err().println("Exported " + frames + " frames to " + trace);
            }
        }
        return OK;
    }
}
