package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.ExcerptTag;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An open journal or archive. Reading never changes or creates a file, and needs no JVM flags. Several readers and
 * threads may share one recording. Every method throws a {@link RecordingException} if it meets damage.
 */
public final class Recording implements AutoCloseable {
    private record Tail(int lastFrame, @Nullable Ending ending, long bytes) {}

    final Sites sites = new Sites();
    private final Path path;
    private final ContainerReader container;
    private final Header header;

    private volatile @Nullable List<Checkpoint> checkpoints;
    /** Kept only once it is complete, since a journal may still be growing. */
    private volatile @Nullable Tail completeTail;

    private volatile int firstFrame = -1;

    private Recording(Path path, ContainerReader container) throws IOException {
        this.path = path;
        this.container = container;
        try {
            ExcerptReader.Body body = new ExcerptReader(container.cursor(container.start()), 0).next();
            if (body == null || body.tag() != ExcerptTag.HEADER) {
                throw new Damage("there is none");
            }
            long version = HeaderCodec.readVersion(body.message());
            if (version != Header.FORMAT_VERSION) {
                throw new RecordingException(
                        path,
                        "has format version " + version + ", and this fxreplay reads only version "
                                + Header.FORMAT_VERSION + "; use a newer fxreplay");
            }
            header = HeaderCodec.read(body.message(), folderOf(path));
        } catch (Damage damage) {
            throw new RecordingException(path, "damaged in its header: " + damage.getMessage());
        }
    }

    /** Opens a journal's folder or an archive, and reads its header. */
    public static Recording open(Path path) {
        try {
            ContainerReader container = openContainer(path);
            try {
                return new Recording(path, container);
            } catch (IOException | RuntimeException failure) {
                container.close();
                throw failure;
            }
        } catch (IOException cause) {
            throw new RecordingException(path, "cannot be read", cause);
        }
    }

    private static ContainerReader openContainer(Path path) throws IOException {
        if (Files.isRegularFile(path)) {
            return ArchiveReader.open(path);
        } else if (Files.isRegularFile(path.resolve(JournalReader.QUEUE_FILE))) {
            return new JournalReader(path);
        } else if (Files.isDirectory(path)) {
            throw new RecordingException(path, "is not a journal: it has no " + JournalReader.QUEUE_FILE);
        }
        throw new RecordingException(path, Files.exists(path) ? "is not a regular file" : "no such recording");
    }

    /** Whether the path is meant as a recording, sound or not: a file named {@code *.fxr}, or a journal's folder. */
    public static boolean isRecording(Path path) {
        if (!Files.isDirectory(path)) {
            return isArchiveName(path);
        }
        return !path.toString().endsWith(Destination.STAGING_SUFFIX)
                && (Files.exists(path.resolve(JournalReader.QUEUE_FILE))
                        || Files.exists(path.resolve(JournalReader.METADATA_FILE)));
    }

    /** Whether a recording written to that path would be an archive. */
    public static boolean isArchiveName(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".fxr");
    }

    /** The folder that a recording's content paths start from: where it really is, if the path is a link. */
    static Path folderOf(Path recording) throws IOException {
        Path place = Files.exists(recording) ? recording.toRealPath() : recording.toAbsolutePath();
        return Objects.requireNonNullElse(place.getParent(), place);
    }

    /** As it was given to {@link #open}. */
    public Path path() {
        return path;
    }

    public boolean isArchive() {
        return container instanceof ArchiveReader;
    }

    public Header header() {
        return header;
    }

    /** Resolves the sites of all events that its frames decode. */
    public SourceMap sourceMap() {
        return sites;
    }

    /** 0, unless the recording joins a running match. */
    public int firstFrame() {
        if (firstFrame < 0) {
            FrameReader reader = frames();
            RecordedFrame first = reader.next();
            firstFrame = first == null ? reader.nextNumber() : first.number();
        }
        return firstFrame;
    }

    /** The last whole frame; one less than {@link #firstFrame} if there is none. */
    public int lastFrame() {
        return tail().lastFrame;
    }

    /** How the match ended; null if the recording is incomplete. */
    public @Nullable Ending ending() {
        return tail().ending;
    }

    /** Whether it has an end mark. It has none while it is being written, or if its recorder died. */
    public boolean isComplete() {
        return ending() != null;
    }

    /** Throws unless the recording has an end mark. */
    public void requireComplete() {
        Tail tail = tail();
        if (tail.ending == null) {
            String cause = isLive() ? "it is still being written" : "it has no end mark";
            throw new RecordingException(
                    path,
                    tail.lastFrame < firstFrame()
                            ? "incomplete: " + cause + ", and holds no whole frame"
                            : "incomplete: " + cause + ", and its last whole frame is " + tail.lastFrame
                                    + salvageHint());
        }
    }

    /** The bytes in use. A journal's file looks larger, because it is sparse. */
    public long sizeInBytes() {
        return tail().bytes;
    }

    private Tail tail() {
        Tail tail = completeTail;
        if (tail == null) {
            checkpoints = null;
            FrameReader reader = framesFrom(Integer.MAX_VALUE);
            reader.next();
            tail = new Tail(reader.nextNumber() - 1, reader.ending(), reader.offset());
            completeTail = tail.ending == null ? null : tail;
        }
        return tail;
    }

    /** All frames in order. */
    public FrameReader frames() {
        return new FrameReader(this, null, 0, false);
    }

    /** The frames from that one on, without reading those long before it. */
    public FrameReader framesFrom(int frame) {
        return new FrameReader(this, checkpointAtOrBefore(frame), frame, false);
    }

    /** Like {@link #framesFrom}, but the reader waits for more frames as long as the journal's recorder lives. */
    public FrameReader follow(int frame) {
        return new FrameReader(this, checkpointAtOrBefore(frame), frame, true);
    }

    /** One frame, which must be in the recording. */
    public RecordedFrame frame(int number) {
        RecordedFrame frame = framesFrom(number).next();
        if (frame == null || frame.number() != number) {
            throw new RecordingException(
                    path, "has no frame " + number + "; its frames are " + firstFrame() + " to " + lastFrame());
        }
        return frame;
    }

    /** The inputs of all frames. */
    public List<Input> inputs() {
        List<Input> inputs = new ArrayList<>();
        for (RecordedFrame frame : frames()) {
            inputs.addAll(frame.inputs());
        }
        return inputs;
    }

    /** The latest stored state after a frame up to that one. Null if there is none: the match starts from nothing. */
    public @Nullable Snapshot snapshotAtOrBefore(int frame) {
        List<Checkpoint> all = checkpoints();
        int index = indexAtOrBefore(all, frame + 1L);
        while (index >= 0 && !all.get(index).hasSnapshot()) {
            index--;
        }
        if (index < 0 && (firstFrame() == 0 || frame + 1L < firstFrame())) {
            return null;
        }
        return new FrameReader(this, index < 0 ? null : all.get(index), 0, false).leadingSnapshot();
    }

    /** The snapshot that is stored right after that frame, if any. */
    @Nullable
    Snapshot snapshotAfter(int frame) {
        Checkpoint next = checkpointAtOrBefore(frame + 1);
        return next != null && next.hasSnapshot() && next.frame() == frame + 1 ? snapshotAtOrBefore(frame) : null;
    }

    /**
     * The first frame of both recordings whose chain hashes differ, or -1 if there is none. It reads only a few frames
     * of each, so it does not vouch for the rest being undamaged.
     */
    public int firstDifference(Recording other) {
        for (Recording recording : List.of(this, other)) {
            if (!recording.header.hasHashes()) {
                throw new RecordingException(recording.path, "has no hashes to compare");
            }
        }
        int from = Math.max(firstFrame(), other.firstFrame());
        int to = Math.min(lastFrame(), other.lastFrame());
        // Chains never meet again once they part, so bisection finds the last checkpoint at which they agree.
        List<Checkpoint> all = checkpoints();
        int low = indexAtOrBefore(all, from) + 1;
        int high = indexAtOrBefore(all, to);
        while (low <= high) {
            int middle = (low + high) >>> 1;
            Checkpoint probe = all.get(middle);
            if (probe.chainHash() == other.chainHashBefore(probe.frame())) {
                from = probe.frame();
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        FrameReader ours = framesFrom(from);
        FrameReader theirs = other.framesFrom(from);
        for (int frame = from; frame <= to; frame++) {
            if (ours.require().chainHash() != theirs.require().chainHash()) {
                return frame;
            }
        }
        return -1;
    }

    private long chainHashBefore(int frame) {
        Checkpoint checkpoint = checkpointAtOrBefore(frame);
        return checkpoint != null && checkpoint.frame() == frame
                ? checkpoint.chainHash()
                : frame(frame - 1).chainHash();
    }

    List<Checkpoint> checkpoints() {
        List<Checkpoint> known = checkpoints;
        if (known == null) {
            try {
                known = container.checkpoints();
            } catch (IOException cause) {
                throw unreadable(cause);
            }
            checkpoints = known;
        }
        return known;
    }

    @Nullable
    Checkpoint checkpointAtOrBefore(int frame) {
        List<Checkpoint> all = checkpoints();
        int index = indexAtOrBefore(all, frame);
        return index < 0 ? null : all.get(index);
    }

    private static int indexAtOrBefore(List<Checkpoint> all, long frame) {
        int low = 0;
        int high = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).frame() <= frame) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - 1;
    }

    ExcerptReader excerptsFrom(@Nullable Checkpoint checkpoint) {
        return checkpoint == null
                ? new ExcerptReader(container.cursor(container.start()), 0)
                : new ExcerptReader(container.cursor(checkpoint.offset()), checkpoint.sequence());
    }

    /** Whether a recorder is still writing this journal. */
    public boolean isLive() {
        try {
            return container.isLive();
        } catch (IOException cause) {
            throw unreadable(cause);
        }
    }

    RecordingException unreadable(IOException cause) {
        return new RecordingException(path, "cannot be read", cause);
    }

    RecordingException damaged(int frame, String problem) {
        return new RecordingException(
                path, "damaged at frame " + frame + ": " + problem + (frame > 0 ? salvageHint() : ""));
    }

    private String salvageHint() {
        String name = path.toString();
        String quoted = name.matches("[\\w@+=:,./\\\\-]+") ? name : "'" + name.replace("'", "'\\''") + "'";
        return "\nTo keep its good frames: fxreplay pack --salvage " + quoted + " salvaged.fxr";
    }

    @Override
    public void close() {
        try {
            container.close();
        } catch (IOException cause) {
            throw unreadable(cause);
        }
    }
}
