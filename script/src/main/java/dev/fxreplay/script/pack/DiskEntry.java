package dev.fxreplay.script.pack;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class DiskEntry extends Entry {
    private final Path file;
    private @Nullable BasicFileAttributes attributes;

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
        BasicFileAttributes known = attributes();
        return known != null && known.isDirectory();
    }

    /** Null if they cannot be read, for a reason that opening the file will give. */
    private @Nullable BasicFileAttributes attributes() {
        if (attributes == null) {
            try {
                attributes = Files.readAttributes(file, BasicFileAttributes.class);
            } catch (IOException unreadable) {
                return null;
            }
        }
        return attributes;
    }

    /** Most files are far smaller than the buffer that is taken for one of unknown size. */
    @Override
    byte[] read(int limit) throws IOException {
        BasicFileAttributes known = attributes();
        boolean sized = known != null && known.isRegularFile() && known.size() > 0 && known.size() < limit;
        return sized ? Files.readAllBytes(file) : super.read(limit);
    }

    @Override
    List<DiskEntry> list() {
        List<DiskEntry> children = new ArrayList<>();
        char separator = file.getFileSystem().getSeparator().charAt(0);
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(file)) {
            for (Path child : stream) {
                // Several times as fast in a cold JVM as getFileName(), and a pack has thousands of files.
                String whole = child.toString();
                String name = whole.substring(whole.lastIndexOf(separator) + 1);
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
