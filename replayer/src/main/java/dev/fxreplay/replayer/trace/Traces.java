package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.function.Consumer;

/** Export and import, a frame at a time. Nothing appears at a target until all of it is written. */
public final class Traces {
    private Traces() {}

    /** Writes the events that the header declares to a trace file. Returns the number of frames. */
    public static int export(FrameSource source, Header header, Path file, TraceFormat format, boolean overwrite)
            throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder");
        } else if (!overwrite && Files.exists(file)) {
            throw new BadInputException(file + " exists already; --force replaces it");
        }
        Path folder = Files.createDirectories(folderOf(file));
        Path staged = folder.resolve(
                "." + file.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            int frames;
            try (OutputStream out = Files.newOutputStream(staged)) {
                LineOutput lines = format == TraceFormat.JSONL
                        ? new JsonOutput(new BufferedOutputStream(out, 1 << 16))
                        : LineOutput.delimited(out);
                frames = export(source, header, folder, lines);
            }
            Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
            return frames;
        } finally {
            Files.deleteIfExists(staged);
        }
    }

    /** Writes the events that the header declares as JSON Lines, with paths from the working directory. Returns the number of frames. */
    public static int export(FrameSource source, Header header, Writer out) throws IOException {
        return export(source, header, Path.of("").toAbsolutePath(), new JsonOutput(out));
    }

    private static int export(FrameSource source, Header header, Path folder, LineOutput output) throws IOException {
        Consumer<Line> lines = line -> {
            try {
                output.write(line);
            } catch (IOException unwritable) {
                throw new UncheckedIOException(unwritable);
            }
        };
        Snapshot start = source.snapshot();
        LineEncoder encoder = new LineEncoder(header, start == null ? 0 : start.frame() + 1, source.sourceMap(), lines);
        // Later snapshots only speed seeking up, and would show more than a narrowed trace claims to hold.
        boolean whole = Part.of(header).equals(Part.of(source.header()))
                && header.names().equals(source.header().names());
        try {
            lines.accept(HeaderLines.encode(header, folder));
            int frames = copy(source, whole ? encoder : header.filter(encoder), snapshot -> {
                if (whole || snapshot.equals(start)) {
                    encoder.snapshot(snapshot, snapshot.equals(start));
                }
            });
            encoder.finish(source.ending());
            output.flush();
            return frames;
        } catch (UncheckedIOException unwritable) {
            throw unwritable.getCause();
        }
    }

    /** Writes a journal, or an archive if the name ends in {@code .fxr}. Returns the number of frames. */
    public static int record(FrameSource source, Path recording, boolean overwrite) throws IOException {
        try (Recorder recorder = Recorder.to(recording)
                .header(source.header())
                .sources(source.sourceMap())
                .snapshots(false)
                .staged(true)
                .overwrite(overwrite)
                .start()) {
            int frames = copy(source, recorder, recorder::snapshot);
            recorder.finish(source.ending());
            return frames;
        }
    }

    private static int copy(FrameSource source, EventSink sink, Consumer<Snapshot> snapshots) throws IOException {
        for (int frames = 0; ; frames++) {
            Snapshot snapshot = source.snapshot();
            if (snapshot != null) {
                snapshots.accept(snapshot);
            }
            if (!source.next(sink)) {
                return frames;
            }
        }
    }

    static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
    }
}
