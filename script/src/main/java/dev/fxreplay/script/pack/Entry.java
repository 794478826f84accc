package dev.fxreplay.script.pack;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A file or folder of content, on disk, in a packed group or in memory. */
public abstract class Entry {
    private static final Comparator<Entry> BY_NAME = new Comparator<>() {
        @Override
        public int compare(Entry a, Entry b) {
            int order = a.key.compareTo(b.key);
            return order != 0 ? order : a.path.compareTo(b.path);
        }
    };

    private final String path;
    private final String key;

    Entry(String path, String name) {
        this.path = path;
        this.key = name.toLowerCase(Locale.ROOT);
    }

    /** A file or folder on disk. */
    public static Entry onDisk(Path path) {
        return DiskEntry.of(path);
    }

    /**
     * Files and folders in memory, such as the scripts that a recording carries.
     *
     * @param roots the content arguments in order: each a key of {@code files}, or a folder above some keys
     * @param files the bytes of each file, by a path with {@code /} between its names
     */
    public static List<Entry> inMemory(List<String> roots, Map<String, byte[]> files) {
        List<Entry> entries = new ArrayList<>();
        for (String root : roots) {
            entries.add(MemoryEntry.of(root, files));
        }
        return entries;
    }

    /** The path to show to users. */
    public final String path() {
        return path;
    }

    /** The name in lower case: packs come from file systems that ignore case. */
    final String key() {
        return key;
    }

    /** The end of {@link #key()} from its last dot on, or nothing. */
    final String extension() {
        int dot = key.lastIndexOf('.');
        return dot < 0 ? "" : key.substring(dot);
    }

    final String childPath(String name) {
        return path.endsWith("/") ? path + name : path + "/" + name;
    }

    abstract boolean isFolder();

    abstract List<? extends Entry> list();

    abstract InputStream open() throws IOException;

    /** What a folder or packed group holds, in an order that does not depend on the file system. */
    final List<Entry> children() {
        List<Entry> children =
                new ArrayList<>(isFolder() ? list() : GroupFile.unpack(this).list());
        children.sort(BY_NAME);
        return children;
    }

    final TextFile text() {
        if (isFolder()) {
            throw new ContentException(path, "is a folder, but a text file is needed here");
        }
        try (InputStream in = open()) {
            byte[] bytes = in.readNBytes(TextFile.MAX_BYTES + 1);
            if (bytes.length > TextFile.MAX_BYTES) {
                throw TextFile.tooLarge(path);
            }
            return TextFile.decode(path, bytes);
        } catch (IOException e) {
            throw new ContentException(path, "cannot be read: " + e.getMessage());
        }
    }
}
