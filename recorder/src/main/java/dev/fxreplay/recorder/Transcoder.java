package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.ExcerptTag;
import dev.fxreplay.sim.event.Snapshot;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries the frames of one recording over to another. */
final class Transcoder {
    private final Recording source;
    private final boolean salvage;
    private final FrameReader reader;
    private @Nullable Ending ending;
    private int frames;

    Transcoder(Recording source, boolean salvage) {
        this.source = source;
        this.salvage = salvage;
        this.reader = source.frames();
    }

    /** Copies frames and snapshots as they are. */
    int copy(RecordingWriter writer) {
        long chainHash = 0;
        for (RecordedFrame frame = next(); frame != null; frame = next()) {
            FramePart.Source parts = frame.parts();
            FramePart part = parts.nextPart();
            if (!copySnapshot(writer) && part.restart && frames > 1) {
                writer.markCheckpoint(frame.number(), chainHash, false);
            }
            copy(ExcerptTag.FRAME, part.message, writer);
            while (part.more) {
                part = parts.nextPart();
                copy(ExcerptTag.FRAME, part.message, writer);
            }
            writer.endFrame(frame.number());
            chainHash = frame.chainHash();
        }
        copySnapshot(writer);
        writer.finish(Objects.requireNonNull(ending));
        return frames;
    }

    private boolean copySnapshot(RecordingWriter writer) {
        WireReader message = reader.passedSnapshot();
        if (message != null) {
            Snapshot snapshot = SnapshotCodec.peek(message);
            writer.markCheckpoint(snapshot.frame() + 1, snapshot.chainHash(), true);
            copy(ExcerptTag.SNAPSHOT, message, writer);
        }
        return message != null;
    }

    private static void copy(int tag, WireReader message, RecordingWriter writer) {
        writer.write(tag, message.array(), message.position(), message.remaining());
    }

    /** Keeps the inputs and hashes, and the snapshot that the match starts from. */
    int reduce(Recorder compact) {
        Snapshot start = source.snapshotAtOrBefore(source.firstFrame() - 1);
        if (start != null) {
            compact.snapshot(start);
        }
        for (RecordedFrame frame = next(); frame != null; frame = next()) {
            frame.decode(compact);
        }
        compact.finish(Objects.requireNonNull(ending));
        return frames;
    }

    /** Null once the ending is known. */
    private @Nullable RecordedFrame next() {
        String problem = "had no end mark";
        try {
            RecordedFrame frame = reader.next();
            if (frame != null) {
                frames++;
                return frame;
            }
            ending = reader.ending();
        } catch (RecordingException damaged) {
            if (!salvage || !reader.isDamaged()) {
                throw damaged;
            }
            problem = "was damaged after the last of these frames";
        }
        if (ending == null) {
            if (frames == 0) {
                throw new RecordingException(source.path(), "has no whole frame to salvage");
            }
            ending = new Ending(Ending.Reason.SALVAGED, "the original " + problem);
        }
        return null;
    }
}
