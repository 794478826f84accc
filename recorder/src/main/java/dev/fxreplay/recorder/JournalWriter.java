package dev.fxreplay.recorder;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.bytes.MappedBytes;
import net.openhft.chronicle.core.io.IORuntimeException;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptAppender;
import net.openhft.chronicle.queue.impl.single.SingleChronicleQueueBuilder;
import net.openhft.chronicle.wire.DocumentContext;
import org.jspecify.annotations.Nullable;

/** Appends excerpts to a Chronicle Queue. Only writing a journal loads Chronicle. */
final class JournalWriter implements ContainerWriter {
    /** The file's apparent size is at least one block. */
    private static final int BLOCK_BYTES = 8 << 20;
    /** Room for a page of Chronicle's index, which it may put after any excerpt. */
    private static final int INDEX_BYTES = 40 << 10;

    /** Excerpts for each entry of that index. Writing one stalls a frame, and only other tailers use it. */
    private static final int INDEX_SPACING = 8192;

    private static final int OPENING_BYTES = 1 << 20;

    private final Path folder;
    private final ChronicleQueue queue;
    private final ExcerptAppender appender;
    private final FileChannel checkpoints;
    private final ByteBuffer entry = Disk.littleEndian(JournalReader.CHECKPOINT_BYTES);
    /** Null until Chronicle has created the queue file, for the first excerpt. */
    private @Nullable SpaceAhead space;

    JournalWriter(Path folder) throws IOException {
        if (folder.toFile().getUsableSpace() < OPENING_BYTES) {
            throw new IOException("No space left on device");
        }
        System.setProperty("chronicle.analytics.disable", "true");
        System.setProperty("chronicle.announcer.disable", "true");
        this.folder = folder;
        // A clock that stands still keeps the journal in one file, with the same name and bytes everywhere.
        queue = SingleChronicleQueueBuilder.binary(folder)
                .blockSize(BLOCK_BYTES)
                .indexSpacing(INDEX_SPACING)
                .timeProvider(() -> 0)
                .build();
        appender = queue.createAppender();
        // A recorder serves one thread at a time, which need not be the one that started it.
        appender.singleThreadedCheckDisabled(true);
        checkpoints = FileChannel.open(
                folder.resolve(JournalReader.CHECKPOINT_FILE), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    }

    @Override
    public void append(WireWriter excerpt, @Nullable Checkpoint checkpoint) throws IOException {
        long offset;
        try {
            offset = write(excerpt);
        } catch (IORuntimeException unmappable) {
            Throwable cause = unmappable;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new IOException(cause.getMessage(), unmappable);
        }
        if (checkpoint != null) {
            checkpoint.at(offset).write(entry.clear());
            Disk.append(checkpoints, Disk.seal(entry));
        }
    }

    /** Returns where the excerpt's document starts. */
    private long write(WireWriter excerpt) throws IOException {
        try (DocumentContext document = appender.writingDocument()) {
            try {
                Bytes<?> bytes = Objects.requireNonNull(document.wire()).bytes();
                long offset = bytes.writePosition() - Integer.BYTES;
                if (space == null) {
                    space = new SpaceAhead(
                            folder.resolve(JournalReader.QUEUE_FILE),
                            ((MappedBytes) bytes).mappedFile(),
                            bytes.writePosition());
                }
                space.require(bytes.writePosition() + excerpt.size() + INDEX_BYTES);
                bytes.write(excerpt.array(), 0, excerpt.size());
                return offset;
            } catch (IOException | RuntimeException failure) {
                document.rollbackOnClose();
                throw failure;
            }
        }
    }

    @Override
    public void flush() {
        // The mapping is the operating system's own cache.
    }

    @Override
    public void force() throws IOException {
        appender.sync();
        if (space != null) {
            space.force();
        }
    }

    @Override
    public void close() throws IOException {
        try (queue;
                appender;
                checkpoints) {
            if (space != null) {
                space.close();
            }
        }
    }
}
