package dev.fxreplay.script.pack;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder inside a folder on disk, read through {@code java.io}: a pack has thousands, and that leaves a cold
 * JVM far less code to interpret and compile. What {@code java.io} cannot name or open is left to {@link DiskEntry}.
 */
final class QuickDiskEntry extends Entry {
    private final File file;

    private QuickDiskEntry(String path, String name, File file) {
        super(path, name);
        this.file = file;
    }

    /** What a folder holds; null if {@code java.io} cannot say. */
    static @Nullable List<QuickDiskEntry> childrenOf(Entry parent, Path folder) {
        String name = folder.toAbsolutePath().toString();
        boolean reachable = folder.getFileSystem().equals(FileSystems.getDefault()) && isDecoded(name);
        return reachable ? childrenOf(parent, new File(name)) : null;
    }

    private static @Nullable List<QuickDiskEntry> childrenOf(Entry parent, File folder) {
        String[] names = folder.list();
        if (names == null) {
            return null;
        }
        List<QuickDiskEntry> children = new ArrayList<>(names.length);
        for (String name : names) {
            if (!isDecoded(name)) {
                return null;
            }
            children.add(new QuickDiskEntry(parent.childPath(name), name, new File(folder, name)));
        }
        return children;
    }

    /** Either character may stand for bytes that are not in the system's encoding, as in the names of old packs. */
    private static boolean isDecoded(String name) {
        return name.indexOf('\uFFFD') < 0 && name.indexOf('?') < 0;
    }

    @Override
    boolean isFolder() {
        return file.isDirectory();
    }

    @Override
    List<? extends Entry> list() {
        List<QuickDiskEntry> children = childrenOf(this, file);
        return children != null ? children : asDiskEntry().list();
    }

    @Override
    InputStream open() throws IOException {
        try {
            return new FileInputStream(file);
        } catch (FileNotFoundException unreadable) {
            return asDiskEntry().open();
        }
    }

    private DiskEntry asDiskEntry() {
        return new DiskEntry(path(), key(), file.toPath());
    }
}
