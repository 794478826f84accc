package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.ExcerptTag;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Records a match in a journal or an archive. It serves one thread at a time.
 *
 * <pre>{@code
 * try (Recorder recorder = Recorder.to(path).header(header).sources(content.sourceMap()).start()) {
 *     World world = World.builder(content).settings(header.settings()).sink(recorder).start();
 *     world.runTo(1000);
 *     recorder.finish(Ending.of(world));
 * }
 * }</pre>
 *
 * A failure to write, such as a full disk, is thrown as a {@link RecordingException} at the end of the frame.
 */
public final class Recorder extends FrameEncoder implements AutoCloseable {
    /** What the JVM must be started with to write a journal. Archives and all reading need no flags. */
    public static final List<String> JOURNAL_FLAGS = List.of(
            "--add-opens=java.base/java.lang.reflect=ALL-UNNAMED",
            "--add-exports=java.base/sun.nio.ch=ALL-UNNAMED",
            "--add-exports=java.base/jdk.internal.ref=ALL-UNNAMED");

    /** Bytes between checkpoints: at least this, and enough to make defining the tables again cheap. */
    private static final int MIN_SEGMENT_BYTES = 384 << 10;

    private static final int MAX_SEGMENT_BYTES = 1536 << 10;
    private static final int SEGMENT_BYTES_PER_TABLE_BYTE = 32;

    private final RecordingWriter writer;
    private final boolean detailed;
    private final boolean hashed;
    private final @Nullable SnapshotSchedule schedule;

    /** -1 until the first frame or snapshot has said where the recording starts. */
    private int nextFrame = -1;

    private int frames;
    private long events;
    private long segmentBytes;
    private boolean midFrame;
    private int snapshotFrame = -1;

    private Recorder(Builder builder, Header header) {
        super(builder.sources);
        writer = new RecordingWriter(builder.path, header, builder.overwrite, builder.staged, builder.durability);
        detailed = header.detail() == Detail.FULL;
        hashed = header.hasHashes();
        schedule = detailed && builder.snapshots ? new SnapshotSchedule() : null;
    }

    /** A name that ends in {@code .fxr} makes an archive, and any other a journal. */
    public static Builder to(Path path) {
        return new Builder(path);
    }

    @Override
    public boolean wantsDetail() {
        return detailed;
    }

    /** How many frames are finished. */
    public int frames() {
        return frames;
    }

    /** How many events have been written, frame ends included. */
    public long events() {
        return events;
    }

    @Override
    void takePart(WireWriter message, int partEvents, boolean more) {
        writer.write(ExcerptTag.FRAME, message.array(), 0, message.size());
        events += partEvents;
        segmentBytes += message.size();
        midFrame = more;
    }

    @Override
    public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        if (frame != nextFrame && (nextFrame >= 0 || frame < 0)) {
            throw new IllegalStateException("frame " + frame + " cannot follow frame " + (nextFrame - 1));
        }
        endParts(frame, hashed ? stateHash : 0, hashed ? chainHash : 0);
        writer.endFrame(frame);
        nextFrame = frame + 1;
        frames++;
        if (schedule != null && schedule.isDue(frames, events)) {
            Snapshot state = snapshot.get();
            schedule.taken(state);
            store(state);
        } else if (segmentBytes >= MIN_SEGMENT_BYTES
                && segmentBytes >= Math.min(MAX_SEGMENT_BYTES, (long) SEGMENT_BYTES_PER_TABLE_BYTE * tableBytes())) {
            beginSegment(hashed ? chainHash : 0, false);
        }
    }

    /** Stores a snapshot of the frame that has just ended. Before the first frame, it says where the match starts. */
    public void snapshot(Snapshot snapshot) {
        if (midFrame || hasPendingEvents() || (nextFrame >= 0 && snapshot.frame() != nextFrame - 1)) {
            throw new IllegalStateException(
                    "a snapshot of frame " + snapshot.frame() + " must follow that frame's end");
        }
        nextFrame = snapshot.frame() + 1;
        if (snapshot.frame() != snapshotFrame && !store(snapshot)) {
            throw new IllegalArgumentException("a snapshot may take at most " + (Schema.MAX_BODY_BYTES >> 20) + " MiB");
        }
    }

    private boolean store(Snapshot snapshot) {
        WireWriter message = SnapshotCodec.write(snapshot);
        if (message != null) {
            beginSegment(snapshot.chainHash(), true);
            writer.write(ExcerptTag.SNAPSHOT, message.array(), 0, message.size());
            snapshotFrame = snapshot.frame();
        }
        return message != null;
    }

    private void beginSegment(long chainHash, boolean withSnapshot) {
        writer.markCheckpoint(nextFrame, chainHash, withSnapshot);
        restartTables();
        segmentBytes = 0;
    }

    /** Writes the end mark, and closes the recording. The events of a frame that has not ended are not part of it. */
    public void finish(Ending ending) {
        writer.finish(ending);
    }

    /** Without {@link #finish}, this leaves an incomplete recording or, if it was staged, none. */
    @Override
    public void close() {
        writer.close();
    }

    /** Chooses what is recorded, and how. */
    public static final class Builder {
        private final Path path;
        private @Nullable Header header;
        private SourceMap sources = SourceMap.NONE;
        private Durability durability = Durability.AT_END;
        private boolean overwrite;
        private boolean staged;
        private boolean snapshots = true;

        private Builder(Path path) {
            this.path = path;
        }

        /** Its settings must be the match's. Without one, they are the default settings, and no content is named. */
        public Builder header(Header value) {
            header = value;
            return this;
        }

        /** Resolves the sites of events, so that the recording has script lines. */
        public Builder sources(SourceMap value) {
            sources = value;
            return this;
        }

        public Builder durability(Durability value) {
            durability = value;
            return this;
        }

        /**
         * Whether a recording at the path may be replaced. An old archive stays until the new one is finished. An old
         * journal goes at once, unless the new one is staged.
         */
        public Builder overwrite(boolean value) {
            overwrite = value;
            return this;
        }

        /** Whether the recording appears at its path only when it is finished. */
        public Builder staged(boolean value) {
            staged = value;
            return this;
        }

        /** False never to ask the match for a snapshot. */
        public Builder snapshots(boolean value) {
            snapshots = value;
            return this;
        }

        /** Claims the path and writes the header. */
        public Recorder start() {
            return new Recorder(this, header == null ? Header.of(Settings.DEFAULT, ContentFiles.NONE) : header);
        }

        /**
         * Writes a complete recording again, staged, with its own header unless one was given.
         *
         * @return the number of frames
         */
        public int copy(Recording source) {
            source.requireComplete();
            return transcode(source, false);
        }

        /** Like {@link #copy}, but keeps the frames before any damage, and takes an incomplete recording too. */
        public int salvage(Recording source) {
            return transcode(source, true);
        }

        private int transcode(Recording source, boolean salvage) {
            Header wanted = header == null ? source.header() : header;
            Transcoder transcoder = new Transcoder(source, salvage);
            if (wanted.detail() == source.header().detail()) {
                try (RecordingWriter writer = new RecordingWriter(path, wanted, overwrite, true, durability)) {
                    return transcoder.copy(writer);
                }
            } else if (wanted.detail() == Detail.FULL) {
                throw new RecordingException(source.path(), "is compact; only a replay can restore its events");
            } else if (!wanted.hasHashes()) {
                throw new RecordingException(source.path(), "has no hashes, so a compact copy would hold no behaviour");
            }
            try (Recorder recorder = new Recorder(staged(true), wanted)) {
                return transcoder.reduce(recorder);
            }
        }
    }
}
