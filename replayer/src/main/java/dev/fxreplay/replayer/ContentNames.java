package dev.fxreplay.replayer;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names content files in a way that does not depend on where the content lies, or on how its path was spelled. */
final class ContentNames {
    private final List<Path> roots;

    ContentNames(List<Path> roots) {
        this.roots = roots.stream().map(ContentNames::absolute).toList();
    }

    static Path absolute(Path path) {
        return path.toAbsolutePath().normalize();
    }

    List<Path> roots() {
        return roots;
    }

    /** The root's last name, with as many folders before it as tell it from the other roots. */
    String ofRoot(Path root) {
        for (int length = 1; length <= root.getNameCount(); length++) {
            Path tail = root.subpath(root.getNameCount() - length, root.getNameCount());
            if (roots.stream().noneMatch(other -> !other.equals(root) && other.endsWith(tail))) {
                return slashed(tail);
            }
        }
        return slashed(root);
    }

    /** Such as {@code Spells.c4d/Heal.c4d/Script.c}; null for a file outside all roots. */
    @Nullable
    String of(Path file) {
        int index = rootOf(file);
        return index < 0 ? null : within(roots.get(index), file);
    }

    String within(Path root, Path file) {
        return file.equals(root) ? ofRoot(root) : ofRoot(root) + "/" + slashed(root.relativize(file));
    }

    /** The file's root by its place in the load order, and its path in there: it outlasts renaming the root. */
    String placeOf(Path file) {
        int index = rootOf(file);
        return index < 0
                ? slashed(file)
                : index + "/" + slashed(roots.get(index).relativize(file));
    }

    private int rootOf(Path file) {
        for (int i = 0; i < roots.size(); i++) {
            if (file.startsWith(roots.get(i))) {
                return i;
            }
        }
        return -1;
    }

    private static String slashed(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}
