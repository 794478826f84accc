package dev.fxreplay.replayer.process;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;

/** A temporary folder that is deleted on close, or when the JVM is interrupted. */
public final class ScratchFolder implements AutoCloseable {
    private final Path path;
    private final ExitHook onExit;

    private ScratchFolder(Path path) {
        this.path = path;
        onExit = new ExitHook(() -> {
            try {
                delete(path);
            } catch (IOException e) {
                System.err.println("fxreplay: could not delete " + path + ": " + e);
            }
        });
    }

    /** A new folder among the system's temporary files. */
    public static ScratchFolder create(String purpose) throws IOException {
        return new ScratchFolder(Files.createTempDirectory("fxreplay-" + purpose + "-"));
    }

    public Path path() {
        return path;
    }

    public Path resolve(String name) {
        return path.resolve(name);
    }

    @Override
    public void close() throws IOException {
        onExit.close();
        delete(path);
    }

    /** Deletes a file or a whole folder, if it exists. Links are not followed. */
    public static void delete(Path tree) throws IOException {
        if (Files.notExists(tree)) {
            return;
        }
        Files.walkFileTree(tree, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!file.toFile().delete()) {
                    // Git's objects are read-only, which keeps Windows from deleting them.
                    file.toFile().setWritable(true);
                    Files.deleteIfExists(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult postVisitDirectory(Path folder, IOException failure) throws IOException {
                Files.deleteIfExists(folder);
                return FileVisitResult.CONTINUE;
            }
        });
    }
}
