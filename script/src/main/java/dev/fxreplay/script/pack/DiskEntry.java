package dev.fxreplay.script.pack;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

final class DiskEntry extends Entry {
    private final Path file;

    private DiskEntry(String path, String name, Path file) {
        super(path, name);
        this.file = file;
    }

    static DiskEntry of(Path file) {
        String path = file.toString().replace(File.separatorChar, '/');
        if (!Files.exists(file)) {
            throw new ContentException(path, "no such file or folder");
        }
        // The kind of "." follows from the folder's real name.
        Path name = file.toAbsolutePath().normalize().getFileName();
        return new DiskEntry(path, name == null ? "" : name.toString(), file);
    }

    Path file() {
        return file;
    }

    @Override
    boolean isFolder() {
        return Files.isDirectory(file);
    }

    @Override
    List<DiskEntry> list() {
        List<DiskEntry> children = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(file)) {
            for (Path child : stream) {
                String name = child.getFileName().toString();
                children.add(new DiskEntry(childPath(name), name, child));
            }
        } catch (IOException | DirectoryIteratorException e) {
            throw new ContentException(path(), "the folder cannot be listed: " + e.getMessage());
        }
        return children;
    }

    @Override
    InputStream open() throws IOException {
        return Files.newInputStream(file);
    }
}
