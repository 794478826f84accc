package dev.fxreplay.recorder;

import dev.fxreplay.recorder.ExcerptReader.Body;
import dev.fxreplay.recorder.Schema.ExcerptTag;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a recording's frames in order, for one thread. Each frame's checksums hold before it is given out. */
public final class FrameReader implements Iterable<RecordedFrame> {
    /** A larger frame is not kept in memory, but read again for decoding. */
    private static final int KEPT_FRAME_BYTES = 8 << 20;

    private static final int POLL_MILLIS = 5;

    private final Recording recording;
    private final ExcerptReader excerpts;
    private final int from;
    private boolean following;

    private Tables tables = new Tables();
    private boolean mustRestart = true;
    /** -1 until the first frame or snapshot has said where the recording starts. */
    private int nextNumber;

    private @Nullable WireReader passedSnapshot;
    private @Nullable Ending ending;
    private @Nullable RecordingException damage;
    private boolean exhausted;
    private long doubtedSequence = -1;

    FrameReader(Recording recording, @Nullable Checkpoint start, int from, boolean following) {
        this.recording = recording;
        this.excerpts = recording.excerptsFrom(start);
        this.nextNumber = start == null ? -1 : start.frame();
        this.from = from;
        this.following = following;
    }

    /** The next frame, or null after the last whole one. {@link #ending} then says whether the recording is complete. */
    public @Nullable RecordedFrame next() {
        if (damage != null) {
            throw damage;
        }
        try {
            RecordedFrame frame = readFrame();
            while (frame != null && frame.number() < from) {
                frame = readFrame();
            }
            return frame;
        } catch (Damage found) {
            damage = recording.damaged(nextNumber(), String.valueOf(found.getMessage()));
            throw damage;
        }
    }

    /** How the match ended, once {@link #next} has given null. Null if the recording is incomplete. */
    public @Nullable Ending ending() {
        return ending;
    }

    /** Goes on from where the reader is. */
    @Override
    public Iterator<RecordedFrame> iterator() {
        return new Iterator<>() {
            private @Nullable RecordedFrame ahead;

            @Override
            public boolean hasNext() {
                if (ahead == null) {
                    ahead = FrameReader.this.next();
                }
                return ahead != null;
            }

            @Override
            public RecordedFrame next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                RecordedFrame frame = Objects.requireNonNull(ahead);
                ahead = null;
                return frame;
            }
        };
    }

    Recording recording() {
        return recording;
    }

    /** The next frame, which is known to exist. */
    RecordedFrame require() {
        RecordedFrame frame = next();
        if (frame == null) {
            throw recording.damaged(nextNumber(), "the frame is missing");
        }
        return frame;
    }

    int nextNumber() {
        return Math.max(nextNumber, 0);
    }

    long offset() {
        return excerpts.offset();
    }

    boolean isDamaged() {
        return damage != null;
    }

    /** The snapshot that the latest {@link #next} passed on its way. */
    @Nullable
    WireReader passedSnapshot() {
        return passedSnapshot;
    }

    /** Decodes the snapshot at which this reader starts, if it does. */
    @Nullable
    Snapshot leadingSnapshot() {
        try {
            Body body = nextBody();
            if (body == null || body.tag() != ExcerptTag.SNAPSHOT) {
                return null;
            }
            pass(body.message());
            return SnapshotCodec.read(body.message());
        } catch (Damage found) {
            throw recording.damaged(nextNumber(), String.valueOf(found.getMessage()));
        }
    }

    private @Nullable RecordedFrame readFrame() {
        passedSnapshot = null;
        FramePart part = readPart();
        if (part == null) {
            return null;
        }
        List<FramePart> kept = part.more ? new ArrayList<>(List.of(part)) : List.of(part);
        long bytes = part.message.remaining();
        long eventCount = part.eventCount;
        boolean hasInputs = part.inputs != null;
        while (part.more) {
            part = readPart();
            if (part == null) {
                return null;
            }
            bytes += part.message.remaining();
            eventCount += part.eventCount;
            hasInputs |= part.inputs != null;
            if (bytes <= KEPT_FRAME_BYTES) {
                kept.add(part);
            } else {
                kept.clear();
            }
        }
        Damage.check(nextNumber < 0 || part.number == nextNumber, "a frame is missing or out of order");
        nextNumber = part.number + 1;
        return new RecordedFrame(part, eventCount, hasInputs, new StoredParts(recording, part.number, kept));
    }

    private @Nullable FramePart readPart() {
        for (Body body = nextBody(); body != null; body = nextBody()) {
            if (body.tag() == ExcerptTag.FRAME) {
                FramePart part = new FramePart(body.message(), tables, recording.sites);
                Damage.check(part.restart || !mustRestart, "a frame does not restart its tables");
                mustRestart = false;
                tables = part.tables;
                return part;
            } else if (body.tag() == ExcerptTag.SNAPSHOT) {
                pass(body.message());
            } else {
                Damage.check(body.tag() == ExcerptTag.END, "an excerpt is of an unknown kind");
                ending = HeaderCodec.readEnding(body.message());
                exhausted = true;
            }
        }
        return null;
    }

    private void pass(WireReader snapshot) {
        int frame = SnapshotCodec.peek(snapshot).frame();
        Damage.check(nextNumber < 0 || frame + 1 == nextNumber, "a snapshot is out of order");
        nextNumber = frame + 1;
        mustRestart = true;
        passedSnapshot = snapshot;
    }

    private @Nullable Body nextBody() {
        try {
            while (!exhausted) {
                boolean atHeader = excerpts.sequence() == 0;
                Body body = excerpts.next();
                if (body == null) {
                    exhausted = !awaitMore();
                } else if (!atHeader) {
                    return body;
                }
            }
            return null;
        } catch (IOException cause) {
            throw recording.unreadable(cause);
        }
    }

    /** At the end of the data: whether to look again. */
    private boolean awaitMore() {
        if (following) {
            // Once the recorder is gone, one more look finds its last words.
            following = recording.isLive();
            try {
                Thread.sleep(following ? POLL_MILLIS : 0);
                return true;
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                return false;
            }
        }
        Checkpoint last = recording.checkpointAtOrBefore(Integer.MAX_VALUE);
        if (last != null && last.sequence() >= excerpts.sequence() && !recording.isLive()) {
            // The recorder may have written more and stopped since we looked.
            Damage.check(doubtedSequence != excerpts.sequence(), "the excerpts break off before their last checkpoint");
            doubtedSequence = excerpts.sequence();
            return true;
        }
        return false;
    }

    /** A frame's parts: those that were kept or, if none were, the same read again. */
    private record StoredParts(Recording recording, int number, List<FramePart> kept) implements RecordedFrame.Origin {
        @Override
        public FramePart.Source parts() {
            if (!kept.isEmpty()) {
                return kept.iterator()::next;
            }
            FrameReader again = recording.framesFrom(number);
            // Only a frame's last part has its number, so the frames before are counted off.
            for (int before = again.nextNumber < 0 ? recording.firstFrame() : again.nextNumber;
                    before < number;
                    before++) {
                again.readFrame();
            }
            return () -> {
                FramePart part = again.readPart();
                if (part == null) {
                    throw new Damage("the file has changed");
                }
                return part;
            };
        }

        @Override
        public SourceMap sourceMap() {
            return recording.sites;
        }

        @Override
        public @Nullable Snapshot snapshot() {
            return recording.snapshotAfter(number);
        }

        @Override
        public RecordingException damaged(String problem) {
            return recording.damaged(number, problem);
        }
    }
}
