package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A complete trace or recording, read once from start to end. What is wrong with it is a {@code BadInputException}. */
public interface FrameSource extends Closeable {
    /** Opens a journal, an archive or a trace, by its name. */
    static FrameSource open(Path path) throws IOException {
        return Recording.isRecording(path) ? new RecordingSource(path) : TraceReader.open(path, TraceFormat.of(path));
    }

    Header header();

    /** For the sites of the events so far. */
    SourceMap sourceMap();

    /** Tells the sink the next frame. False if there is none. */
    boolean next(EventSink sink) throws IOException;

    /** The state that is stored after the frame just told, or before the first. */
    @Nullable
    Snapshot snapshot();

    /** The line of the event that the sink is hearing; 0 in a recording. */
    long line();

    /** Known once {@link #next} has returned false. */
    Ending ending();
}
