package dev.fxreplay.recorder;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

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
        Path from = folder.toAbsolutePath().normalize();
        Path to = file.toAbsolutePath().normalize();
        if (!Objects.equals(from.getRoot(), to.getRoot())) {
            return to.toString().replace(File.separatorChar, '/');
        }
        // The way goes up to the nearest folder that really holds both, and down by the file's own names. So a linked
        // home folder does not lengthen it, and a link within a project is kept.
        Path start = real(from);
        Path shared = to;
        while (!start.startsWith(real(shared)) && shared.getParent() != null) {
            shared = shared.getParent();
        }
        String way =
                start.relativize(real(shared).resolve(shared.relativize(to))).toString();
        return way.isEmpty() ? "." : way.replace(File.separatorChar, '/');
    }

    /** Follows what {@link #relative} gave. */
    public static Path resolve(Path folder, String relative) {
        return real(folder.toAbsolutePath()).resolve(relative).normalize();
    }

    private static Path real(Path folder) {
        try {
            return folder.toRealPath();
        } catch (IOException missing) {
            return folder;
        }
    }
}
