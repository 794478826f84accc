package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a trace a line at a time. Whatever is wrong with it is refused with the line and the cause. */
public final class TraceReader implements FrameSource {
    /** Frames without a line between two that have one. Each becomes an empty frame. */
    static final int MAX_GAP = 10_000_000;

    private final String name;
    private final InputStream stream;
    private final LineInput input;
    private final Header header;
    private final LineDecoder decoder;
    private boolean salvaging;

    /** The line that has been read but not used. */
    private @Nullable Line ahead;

    /** The frame that is under way, or next. */
    private int frame;

    private boolean frameBegun;
    private @Nullable Snapshot snapshot;
    private @Nullable Ending ending;

    private TraceReader(String name, Path folder, InputStream stream, TraceFormat format) throws IOException {
        this.name = name;
        this.stream = stream;
        input = format == TraceFormat.JSONL ? new JsonInput(stream) : new DelimitedInput(stream);
        try {
            Line first = input.next();
            if (first == null) {
                throw new BadInputException(name + ": the file is empty");
            }
            header = HeaderLines.decode(first, folder);
            decoder = new LineDecoder(header);
            snapshot = readSnapshot();
        } catch (IllegalArgumentException malformed) {
            throw refusal(malformed);
        }
        frame = snapshot == null ? 0 : snapshot.frame() + 1;
    }

    /** Opens a file, and reads its header. */
    public static TraceReader open(Path file, TraceFormat format) throws IOException {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + ": this is a folder, not a trace");
        }
        InputStream stream = Files.newInputStream(file);
        try {
            return new TraceReader(file.toString(), Traces.folderOf(file), stream, format);
        } catch (IOException | RuntimeException unreadable) {
            stream.close();
            throw unreadable;
        }
    }

    /** Reads a stream, such as a pipe from an engine. Content is found from the working directory. */
    public static TraceReader of(String name, InputStream stream, TraceFormat format) throws IOException {
        return new TraceReader(name, Path.of("").toAbsolutePath(), stream, format);
    }

    /** From now on a bad line, or the lack of an end, ends the trace as salvaged instead of refusing it. */
    public TraceReader salvaging() {
        salvaging = true;
        return this;
    }

    @Override
    public boolean next(EventSink sink) throws IOException {
        if (ending != null) {
            return false;
        }
        int wanted = frame;
        snapshot = null;
        try {
            while (frame == wanted && ending == null) {
                take(peek(), sink);
            }
            Snapshot after = ending == null ? readSnapshot() : null;
            Malformed.unless(after == null || after.frame() == wanted, "a snapshot must follow the end of its frame");
            snapshot = after;
        } catch (IllegalArgumentException malformed) {
            BadInputException refusal = refusal(malformed);
            if (!salvaging) {
                throw refusal;
            } else if (frameBegun) {
                decoder.breakOff(frame++, sink);
            }
            ending = new Ending(Ending.Reason.SALVAGED, refusal.getMessage());
        }
        return frame > wanted;
    }

    /** Uses the line up, or ends the frame before it. */
    private void take(Line line, EventSink sink) throws IOException {
        boolean isEnd = line.getKind() == Line.Kind.KIND_END;
        int current = isEnd && !frameBegun ? frame - 1 : frame;
        int stated = line.hasFrame() ? line.getFrame() : current;
        if (stated < current) {
            throw new Malformed("frame " + stated + " is over; frames must come in order");
        } else if (stated - frame > MAX_GAP || frame == Integer.MAX_VALUE) {
            throw new Malformed("at most " + MAX_GAP + " frames in a row may be left out");
        } else if (isEnd && stated < frame) {
            Malformed.unless(input.next() == null, "nothing may follow the end line");
            Malformed.unless(line.getReason() != Line.Reason.UNRECOGNIZED, "the end has an unknown reason");
            String reason = line.getReason().name().substring("REASON_".length());
            ending = new Ending(Ending.Reason.valueOf(reason), line.getMessage());
        } else if (isEnd || stated > frame || isState(line)) {
            endFrame(null, sink);
        } else if (line.getKind() == Line.Kind.KIND_FRAME_END) {
            endFrame(line, sink);
            ahead = null;
        } else {
            decoder.event(line, input.number(), frame, sink);
            frameBegun = true;
            ahead = null;
        }
    }

    private void endFrame(@Nullable Line line, EventSink sink) {
        decoder.endFrame(frame, line, sink);
        frame++;
        frameBegun = false;
    }

    private @Nullable Snapshot readSnapshot() throws IOException {
        if (!isState(peek())) {
            return null;
        }
        StateLines lines = new StateLines();
        Snapshot read = null;
        while (read == null) {
            read = lines.read(peek());
            ahead = null;
        }
        return read;
    }

    private static boolean isState(Line line) {
        return line.getKind() == Line.Kind.KIND_STATE || line.getKind() == Line.Kind.KIND_SNAPSHOT;
    }

    private Line peek() throws IOException {
        if (ahead == null) {
            Line line = input.next();
            if (line == null) {
                throw new Malformed("the trace is incomplete: its last line must be {\"kind\":\"end\"}."
                        + " 'fxreplay import --salvage' takes it as far as it goes");
            }
            ahead = line;
        }
        return ahead;
    }

    private BadInputException refusal(IllegalArgumentException cause) {
        String place = input instanceof JsonInput ? ":" : ": message ";
        return new BadInputException(name + place + input.number() + ": " + cause.getMessage(), cause);
    }

    @Override
    public Header header() {
        return header;
    }

    @Override
    public SourceMap sourceMap() {
        return decoder;
    }

    @Override
    public @Nullable Snapshot snapshot() {
        return snapshot;
    }

    @Override
    public long line() {
        return input.number();
    }

    @Override
    public Ending ending() {
        return Objects.requireNonNull(ending, "the trace has not been read to its end");
    }

    @Override
    public void close() throws IOException {
        stream.close();
    }
}
