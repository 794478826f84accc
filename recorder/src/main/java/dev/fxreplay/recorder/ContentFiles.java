package dev.fxreplay.recorder;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a match's content came from. Paths are absolute in memory, and stored relative to the folder that holds the
 * recording, so the two can move together.
 *
 * @param roots the files and folders that were loaded, in order
 * @param files each file that was read from them
 */
public record ContentFiles(List<Path> roots, List<ContentFile> files) {
    public static final ContentFiles NONE = new ContentFiles(List.of(), List.of());

    public ContentFiles {
        List<Path> absolute = new ArrayList<>();
        for (Path root : roots) {
            absolute.add(root.toAbsolutePath().normalize());
        }
        roots = List.copyOf(absolute);
        files = List.copyOf(files);
    }

    public static ContentFiles of(Path... roots) {
        return new ContentFiles(List.of(roots), List.of());
    }

    /** The way from a folder to a file, with forward slashes. For a file on another drive, its absolute path. */
    public static String relative(Path folder, Path file) {
        return new ContentPaths(folder).relative(file);
    }

    /** Follows what {@link #relative} gave. */
    public static Path resolve(Path folder, String relative) {
        return new ContentPaths(folder).resolve(relative);
    }
}
