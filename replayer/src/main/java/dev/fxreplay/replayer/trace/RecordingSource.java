package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.FrameReader;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.RecordedFrame;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A journal or archive, read like a trace. */
final class RecordingSource implements FrameSource {
    private final Recording recording;
    private final FrameReader frames;
    private @Nullable Snapshot snapshot;

    RecordingSource(Path path) {
        recording = Recording.open(path);
        try {
            recording.requireComplete();
            frames = recording.frames();
            snapshot = recording.firstFrame() == 0 ? null : recording.snapshotAtOrBefore(recording.firstFrame() - 1);
        } catch (RuntimeException unreadable) {
            recording.close();
            throw unreadable;
        }
    }

    @Override
    public Header header() {
        return recording.header();
    }

    @Override
    public SourceMap sourceMap() {
        return recording.sourceMap();
    }

    @Override
    public boolean next(EventSink sink) {
        RecordedFrame frame = frames.next();
        if (frame != null) {
            frame.decode(sink);
            snapshot = frame.snapshot();
        }
        return frame != null;
    }

    @Override
    public @Nullable Snapshot snapshot() {
        return snapshot;
    }

    @Override
    public long line() {
        return 0;
    }

    @Override
    public Ending ending() {
        return Objects.requireNonNull(recording.ending());
    }

    @Override
    public void close() {
        recording.close();
    }
}
