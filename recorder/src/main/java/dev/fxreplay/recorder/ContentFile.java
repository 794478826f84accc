package dev.fxreplay.recorder;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One file of the content that a match was recorded with.
 *
 * @param name its name within the content, as source positions give it
 * @param path absolute in memory; stored relative to the recording
 * @param fingerprint any text that changes when the file does
 * @param embedded the file itself, if the recording carries it; do not change the array
 */
@SuppressWarnings("ArrayRecordComponent") // Compared by value below.
public record ContentFile(String name, Path path, String fingerprint, byte @Nullable [] embedded) {
    public ContentFile {
        path = path.toAbsolutePath().normalize();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ContentFile file
                && name.equals(file.name)
                && path.equals(file.path)
                && fingerprint.equals(file.fingerprint)
                && Arrays.equals(embedded, file.embedded);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, path, fingerprint);
    }

    @Override
    public String toString() {
        return name + " (" + fingerprint + ")";
    }
}
