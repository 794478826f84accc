package dev.fxreplay.replayer;

import dev.fxreplay.recorder.ContentFile;
import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.report.ScriptExcerpt;
import dev.fxreplay.script.Contents;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Content to run, with the files that it came from, as a recording lists them. Any number of threads can share it. */
public final class MatchContent {
    private final Content content;
    private final ContentFiles files;
    /** Each file's name, by the path that the loader knows it under. */
    private final Map<String, String> names;

    private final String description;

    private MatchContent(Content content, ContentFiles files, Map<String, String> names, String description) {
        this.content = content;
        this.files = files;
        this.names = names;
        this.description = description;
    }

    /** Content that was built in Java. A recording of it cannot say where to find it: give it again to replay. */
    public static MatchContent of(Content content) {
        return new MatchContent(content, ContentFiles.NONE, Map.of(), "");
    }

    /**
     * Loads scripts, folders and jars, in order.
     *
     * @throws BadInputException if one is missing or damaged, or a script has errors
     */
    public static MatchContent load(List<Path> roots) {
        return of(Contents.load(roots), roots);
    }

    /** As {@link #load(List)}. */
    public static MatchContent load(Path... roots) {
        return load(List.of(roots));
    }

    /** Content that has been loaded from those paths. */
    public static MatchContent of(Contents loaded, List<Path> roots) {
        Content content = runnable(loaded);
        ContentNames naming = new ContentNames(roots);
        Map<String, String> names = new HashMap<>();
        Map<String, ContentFile> files = new LinkedHashMap<>();
        for (TextFile text : loaded.files()) {
            Path path = ContentNames.absolute(Path.of(text.path()));
            String name = naming.of(path);
            if (name != null) {
                names.put(text.path(), name);
                files.put(name, new ContentFile(name, path, text.fingerprint(), text.bytes()));
            }
        }
        for (Path jar : loaded.jars()) {
            Path path = ContentNames.absolute(jar);
            String name = Objects.requireNonNullElse(naming.of(path), jar.toString());
            files.put(name, listJar(name, path));
        }
        String description = roots.stream().map(Path::toString).collect(Collectors.joining(" "));
        return new MatchContent(
                content, new ContentFiles(naming.roots(), List.copyOf(files.values())), names, description);
    }

    /**
     * The scripts that a recording carries.
     *
     * @throws BadInputException if it does not carry all of its content
     */
    public static MatchContent embeddedIn(Recording recording) {
        ContentFiles files = recording.header().content();
        String obstacle = obstacleToEmbedded(recording);
        if (obstacle != null) {
            throw new BadInputException(recording.path() + " " + obstacle + "; name the content with --content");
        }
        ContentNames naming = new ContentNames(files.roots());
        List<String> roots = new ArrayList<>();
        Map<String, byte[]> bytes = new HashMap<>();
        Map<String, String> names = new HashMap<>();
        for (Path root : naming.roots()) {
            List<ContentFile> inside = files.files().stream()
                    .filter(file -> file.path().startsWith(root))
                    .toList();
            for (ContentFile file : inside) {
                String key = naming.within(root, file.path());
                bytes.put(key, Objects.requireNonNull(file.embedded()));
                names.put(key, file.name());
            }
            if (!inside.isEmpty()) {
                roots.add(naming.ofRoot(root));
            }
        }
        return new MatchContent(runnable(Contents.load(roots, bytes)), files, names, "its embedded scripts");
    }

    private static @Nullable String obstacleToEmbedded(Recording recording) {
        List<ContentFile> files = recording.header().content().files();
        if (recording.header().detail() == Detail.COMPACT) {
            return "is compact, and so carries no scripts";
        } else if (files.isEmpty()) {
            return "carries no scripts";
        }
        return files.stream()
                .filter(file -> file.embedded() == null)
                .findFirst()
                .map(file -> "does not carry " + file.name() + ", as a recording never holds Java code")
                .orElse(null);
    }

    private static Content runnable(Contents loaded) {
        if (loaded.hasErrors()) {
            throw new BrokenContentException(loaded.errors());
        }
        return loaded.content();
    }

    @SuppressWarnings("NullAway") // It cannot see that an array in a compiled class is nullable.
    private static ContentFile listJar(String name, Path jar) {
        try {
            return new ContentFile(name, jar, TextFile.fingerprint(Files.readAllBytes(jar)), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What to start a world with. */
    public Content content() {
        return content;
    }

    /** What a recording's header says of this content. */
    public ContentFiles files() {
        return files;
    }

    /** The same files with other content, such as these scripts plus effects written in Java. */
    public MatchContent with(Content other) {
        return new MatchContent(other, files, names, description);
    }

    /** The content's source positions, with files by their names in {@link #files} and so with no machine path. */
    public SourceMap sources() {
        return site -> {
            SourcePosition position = content.sourceMap().position(site);
            String name = position == null ? null : names.get(position.file());
            return position == null || name == null
                    ? position
                    : new SourcePosition(name, position.line(), position.column(), position.function());
        };
    }

    /** The text of a script's line, for a position from {@link #sources}. */
    public @Nullable String scriptLine(@Nullable SourcePosition position) {
        ScriptExcerpt.Line line = Scripts.line(files, position);
        return line == null ? null : line.text();
    }

    /** The paths as they were given; empty for content built in Java. */
    @Override
    public String toString() {
        return description;
    }
}
