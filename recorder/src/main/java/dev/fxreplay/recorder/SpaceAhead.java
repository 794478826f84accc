package dev.fxreplay.recorder;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import net.openhft.chronicle.bytes.MappedBytes;
import net.openhft.chronicle.bytes.MappedFile;
import org.jspecify.annotations.Nullable;

/**
 * Claims disk space ahead of a journal's appender by ordinary writes, which fail with an exception when the disk is
 * full. A write through Chronicle's mapping would fault instead. Once a journal has grown, a thread of its own keeps
 * further ahead and touches each page, so that frames wait for neither.
 */
final class SpaceAhead implements Closeable {
    private static final int STEP_BYTES = 64 << 10;
    private static final int PAGE_BYTES = 4 << 10;

    /** The thread starts at this size of the journal, and is then asked again after each such stretch. */
    private static final int STRETCH_BYTES = 512 << 10;

    private static final int LEAD_BYTES = 3 * STRETCH_BYTES;
    private static final ByteBuffer ZEROS = ByteBuffer.allocateDirect(STEP_BYTES);

    private final FileChannel file;
    private final MappedFile mapping;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(SpaceAhead::newThread);
    private volatile long claimed;
    private long nextRequest = STRETCH_BYTES;

    /** The thread's view of the mapping. */
    private @Nullable MappedBytes pages;

    /** The mapping must be the appender's own, and {@code position} where it writes its first excerpt. */
    SpaceAhead(Path queueFile, MappedFile mapping, long position) throws IOException {
        this.mapping = mapping;
        file = FileChannel.open(queueFile, StandardOpenOption.READ, StandardOpenOption.WRITE);
        try {
            // The first pages of the index are holes so far.
            Disk.append(file, ByteBuffer.wrap(Disk.read(file, 0, (int) position)));
        } catch (IOException failure) {
            file.close();
            throw failure;
        }
        claimed = position;
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(work, "fxreplay-space-ahead");
        thread.setDaemon(true);
        return thread;
    }

    /** Returns once the file has room up to there. */
    void require(long end) throws IOException {
        while (claimed < end) {
            claimStep(null);
        }
        if (end >= nextRequest) {
            nextRequest = end + STRETCH_BYTES;
            thread.execute(() -> prepare(end + LEAD_BYTES));
        }
    }

    private void prepare(long end) {
        try {
            while (claimed < end) {
                claimStep(pages());
            }
        } catch (IOException | RuntimeException failure) {
            // The recorder meets it again if it does need the room.
        }
    }

    private MappedBytes pages() {
        if (pages == null) {
            pages = MappedBytes.mappedBytes(mapping);
            pages.singleThreadedCheckDisabled(true);
        }
        return pages;
    }

    private synchronized void claimStep(@Nullable MappedBytes toTouch) throws IOException {
        long start = claimed;
        long end = start + file.write(ZEROS.duplicate().limit(STEP_BYTES - (int) (start % STEP_BYTES)), start);
        for (long page = (start + PAGE_BYTES - 1) & -PAGE_BYTES; toTouch != null && page < end; page += PAGE_BYTES) {
            // Counts as a write, and changes nothing.
            toTouch.compareAndSwapLong(page, 0, 0);
        }
        claimed = end;
    }

    void force() throws IOException {
        file.force(false);
    }

    @Override
    public void close() throws IOException {
        try (file) {
            if (nextRequest > STRETCH_BYTES) {
                CompletableFuture.runAsync(this::unmap, thread).join();
            }
        } finally {
            thread.shutdown();
        }
    }

    private void unmap() {
        if (pages != null) {
            pages.close();
        }
    }
}
