package dev.fxreplay.script.pack;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

final class MemoryEntry extends Entry {
    private final byte @Nullable [] bytes;
    private final Map<String, MemoryEntry> children = new TreeMap<>();

    /** A file or, without bytes, a folder. */
    MemoryEntry(String path, byte @Nullable [] bytes) {
        super(path, path.substring(path.lastIndexOf('/') + 1));
        this.bytes = bytes;
    }

    static MemoryEntry of(String root, Map<String, byte[]> files) {
        MemoryEntry top = new MemoryEntry(root, files.get(root));
        String prefix = top.childPath("");
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            if (file.getKey().startsWith(prefix)) {
                top.put(file.getKey().substring(prefix.length()), file.getValue());
            } else if (root.equals(".") && !file.getKey().startsWith("../")) {
                top.put(file.getKey(), file.getValue());
            }
        }
        if (top.isFolder() && top.children.isEmpty()) {
            throw new ContentException(root, "is not among the embedded files");
        }
        return top;
    }

    private void put(String relativePath, byte[] content) {
        String[] names = relativePath.split("/", -1);
        MemoryEntry folder = this;
        for (int i = 0; i < names.length - 1; i++) {
            MemoryEntry next = folder.children.get(names[i]);
            folder = next != null ? next : folder.add(names[i], null);
        }
        folder.add(names[names.length - 1], content);
    }

    MemoryEntry add(String name, byte @Nullable [] content) {
        MemoryEntry child = new MemoryEntry(childPath(name), content);
        children.put(name, child);
        return child;
    }

    @Override
    boolean isFolder() {
        return bytes == null;
    }

    @Override
    List<MemoryEntry> list() {
        return List.copyOf(children.values());
    }

    @Override
    InputStream open() {
        return new ByteArrayInputStream(Objects.requireNonNull(bytes));
    }
}
