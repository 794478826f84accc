package dev.fxreplay.recorder;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The ways between one folder and files. It asks the file system about each path once, since a pack has thousands. */
final class ContentPaths {
    private final Path folder;
    private final Map<Path, Path> realPaths = new HashMap<>();

    ContentPaths(Path folder) {
        this.folder = folder.toAbsolutePath();
    }

    /** As {@link ContentFiles#relative}. */
    String relative(Path path) {
        Path to = path.toAbsolutePath().normalize();
        return relative(to, to);
    }

    /** The same for a file of the content, which cannot be the folder that holds both. */
    String relative(ContentFile file) {
        return relative(file.path(), Objects.requireNonNullElse(file.path().getParent(), file.path()));
    }

    private String relative(Path to, Path nearestFolder) {
        Path from = folder.normalize();
        if (!Objects.equals(from.getRoot(), to.getRoot())) {
            return to.toString().replace(File.separatorChar, '/');
        }
        // The way goes up to the nearest folder that really holds both, and down by the file's own names. So a linked
        // home folder does not lengthen it, and a link within a project is kept.
        Path start = real(from);
        Path shared = nearestFolder;
        while (!start.startsWith(real(shared)) && shared.getParent() != null) {
            shared = shared.getParent();
        }
        String way =
                start.relativize(real(shared).resolve(shared.relativize(to))).toString();
        return way.isEmpty() ? "." : way.replace(File.separatorChar, '/');
    }

    /** Follows what {@link #relative} gave. */
    Path resolve(String relative) {
        return real(folder).resolve(relative).normalize();
    }

    private Path real(Path path) {
        Path known = realPaths.get(path);
        if (known == null) {
            try {
                known = path.toRealPath();
            } catch (IOException missing) {
                known = path;
            }
            realPaths.put(path, known);
        }
        return known;
    }
}
