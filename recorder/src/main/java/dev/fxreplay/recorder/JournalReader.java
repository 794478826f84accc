package dev.fxreplay.recorder;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a journal's queue file directly. Chronicle's tailer maps the file and trusts its lengths, so damage can stall it
 * or fault; it also creates missing folders, needs JVM flags, and takes a third of a second to load.
 *
 * <pre>
 * document:  unfinished (1 bit) | metadata (1) | length (30), little-endian | bytes | padding to a multiple of 4
 * </pre>
 *
 * Metadata is Chronicle's own header and index. The other documents are the excerpts, and a zero follows the last.
 */
final class JournalReader implements ContainerReader {
    static final String QUEUE_FILE = "19700101F.cq4";
    static final String METADATA_FILE = "metadata.cq4t";
    static final String CHECKPOINT_FILE = "checkpoints";
    static final String LOCK_FILE = "writer.lock";
    static final int CHECKPOINT_BYTES = Checkpoint.BYTES + Integer.BYTES;

    private static final int UNFINISHED = 1 << 31;
    private static final int METADATA = 1 << 30;
    private static final int LENGTH = METADATA - 1;
    private static final int MIN_WINDOW_BYTES = 4 << 10;
    private static final int MAX_WINDOW_BYTES = 128 << 10;

    private final Path folder;
    private final FileChannel file;

    JournalReader(Path folder) throws IOException {
        this.folder = folder;
        this.file = FileChannel.open(folder.resolve(QUEUE_FILE));
    }

    static int padded(int length) {
        return (length + 3) & ~3;
    }

    @Override
    public long start() {
        return 0;
    }

    @Override
    public Cursor cursor(long offset) {
        return new DocumentCursor(offset);
    }

    @Override
    public List<Checkpoint> checkpoints() throws IOException {
        List<Checkpoint> found = new ArrayList<>();
        try (InputStream in = Files.newInputStream(folder.resolve(CHECKPOINT_FILE))) {
            byte[] all = in.readNBytes(CHECKPOINT_BYTES << 20);
            for (int at = 0; at + CHECKPOINT_BYTES <= all.length; at += CHECKPOINT_BYTES) {
                Checkpoint checkpoint = Checkpoint.read(new WireReader(all, at, Checkpoint.BYTES));
                if (checkpoint != null && Disk.isSealed(all, at, CHECKPOINT_BYTES)) {
                    found.add(checkpoint);
                }
            }
            return found;
        } catch (NoSuchFileException absent) {
            // Checkpoints only make seeking fast.
            return found;
        }
    }

    @Override
    public boolean isLive() throws IOException {
        return WriterLock.isHeld(folder.resolve(LOCK_FILE));
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    private final class DocumentCursor implements Cursor {
        private long offset;
        /** A copy of the file from {@link #windowStart} on. Frames keep slices of it, so it is never reused. */
        private byte[] window = new byte[0];

        private long windowStart;
        private int windowBytes = MIN_WINDOW_BYTES;

        DocumentCursor(long offset) {
            this.offset = offset;
        }

        @Override
        public @Nullable WireReader next() throws IOException {
            try {
                WireReader excerpt = read();
                if (excerpt != null) {
                    return excerpt;
                }
            } catch (Damage suspected) {
                windowBytes = MIN_WINDOW_BYTES;
            }
            // A live writer may have moved on since the window was copied, or while it was.
            window = new byte[0];
            WireReader excerpt = read();
            if (excerpt == null) {
                windowBytes = MIN_WINDOW_BYTES;
            }
            return excerpt;
        }

        private @Nullable WireReader read() throws IOException {
            while (true) {
                int at = load(Integer.BYTES);
                int word = new WireReader(window, at, Integer.BYTES).fixed32();
                int length = word & LENGTH;
                if (word == 0 || (word & ~METADATA) == UNFINISHED) {
                    return null;
                }
                Damage.check(word > 0 && length <= Schema.MAX_EXCERPT_BYTES, "an excerpt has an impossible length");
                if ((word & METADATA) == 0) {
                    at = load(Integer.BYTES + length);
                    WireReader excerpt = ExcerptReader.intact(window, at + Integer.BYTES, length);
                    Damage.check(excerpt != null, "an excerpt does not match its checksum");
                    offset += Integer.BYTES + padded(length);
                    return excerpt;
                }
                offset += Integer.BYTES + padded(length);
            }
        }

        /** Makes the window hold that many bytes from the offset on, and returns where in it they start. */
        private int load(int length) throws IOException {
            if (offset < windowStart || offset + length > windowStart + window.length) {
                window = Disk.read(file, offset, Math.max(length, windowBytes));
                windowStart = offset;
                windowBytes = Math.min(2 * windowBytes, MAX_WINDOW_BYTES);
                Damage.check(window.length >= length, "the queue file is cut short");
            }
            return (int) (offset - windowStart);
        }

        @Override
        public long offset() {
            return offset;
        }
    }
}
