package dev.fxreplay.recorder;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A file that one writer holds open. The operating system frees it when the process dies. */
final class WriterLock implements Closeable {
    /** Far beyond any data, because on Windows a lock keeps readers out of its range. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** Those of this process. Probing one would free it: POSIX drops a lock when any descriptor of its file closes. */
    private static final Set<Path> HELD = new HashSet<>();

    private final Path path;
    private final FileChannel file;

    private WriterLock(Path path, FileChannel file) {
        this.path = path;
        this.file = file;
    }

    /** Opens the file, in a folder given by its real path, with {@code CREATE} or {@code CREATE_NEW}. Null if taken. */
    static @Nullable WriterLock tryAcquire(Path path, StandardOpenOption creation) throws IOException {
        synchronized (HELD) {
            if (HELD.contains(path)) {
                return null;
            }
            FileChannel file = FileChannel.open(path, creation, StandardOpenOption.WRITE);
            if (file.tryLock(LOCKED_BYTE, 1, false) == null) {
                file.close();
                return null;
            }
            HELD.add(path);
            return new WriterLock(path, file);
        }
    }

    static boolean isHeld(Path path) throws IOException {
        synchronized (HELD) {
            if (!Files.isRegularFile(path)) {
                return false;
            } else if (HELD.contains(path.toRealPath())) {
                return true;
            }
            try (FileChannel probe = FileChannel.open(path)) {
                return probe.tryLock(LOCKED_BYTE, 1, true) == null;
            }
        }
    }

    FileChannel file() {
        return file;
    }

    @Override
    public void close() throws IOException {
        synchronized (HELD) {
            if (file.isOpen()) {
                HELD.remove(path);
                file.close();
            }
        }
    }
}
