package dev.fxreplay.replayer;

import dev.fxreplay.recorder.ContentFile;
import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the content to replay a recording with: by default the files that it names, as they are now. A finder loads
 * each set of files once, so share it between recordings and threads, and make a new one after the files have changed.
 */
public final class ContentFinder {
    private static final int SETS_KEPT = 32;

    private final List<Path> given;
    private final @Nullable MatchContent fixed;
    private final boolean embedded;
    /** In order of use. */
    private final Map<Object, CompletableFuture<MatchContent>> cache = new LinkedHashMap<>(16, 0.75f, true);

    public ContentFinder() {
        this(List.of(), null, false);
    }

    private ContentFinder(List<Path> given, @Nullable MatchContent fixed, boolean embedded) {
        this.given = List.copyOf(given);
        this.fixed = fixed;
        this.embedded = embedded;
    }

    /** A finder that loads these in place of what a recording names; with no paths, this one. */
    public ContentFinder using(List<Path> roots) {
        return roots.isEmpty() ? this : new ContentFinder(roots, null, false);
    }

    /** A finder that always gives this content. */
    public ContentFinder using(MatchContent content) {
        return new ContentFinder(List.of(), content, false);
    }

    /** A finder that always gives this content, which was built in Java. */
    public ContentFinder using(Content content) {
        return using(MatchContent.of(content));
    }

    /** A finder that gives the scripts that a recording carries. */
    public ContentFinder embedded() {
        return new ContentFinder(List.of(), null, true);
    }

    /** A finder that loads this one's jars anew, so that their code has not run yet; without jars, this one. */
    public ContentFinder withFreshJars() {
        return given.stream().anyMatch(ContentFinder::isJar) ? new ContentFinder(given, null, false) : this;
    }

    /** Whether that content is Java code, which is loaded only when it is asked for. */
    public static boolean isJar(Path root) {
        return root.toString().toLowerCase(Locale.ROOT).endsWith(".jar");
    }

    /**
     * The content for that recording. A jar is loaded only if it was given to {@link #using}: opening somebody's
     * recording must not run their Java code.
     *
     * @throws BadInputException if it is missing, damaged or has errors
     */
    public MatchContent find(Recording recording) {
        ContentFiles named = recording.header().content();
        if (fixed != null) {
            return fixed;
        } else if (!given.isEmpty()) {
            return cached(given, () -> MatchContent.load(given));
        } else if (embedded) {
            return cached(embeddedKey(recording), () -> MatchContent.embeddedIn(recording));
        } else if (named.roots().isEmpty()) {
            throw new BadInputException(
                    recording.path() + " names no content files, as it was recorded by a Java program"
                            + " or another engine; name the content with --content");
        }
        List<Path> roots = rootsOf(recording);
        for (Path root : roots) {
            if (isJar(root)) {
                throw new BadInputException(recording.path() + " needs the Java code in " + root
                        + ", which a recording never loads by itself; if you trust it, add "
                        + roots.stream().map(each -> "--content " + each).collect(Collectors.joining(" ")));
            } else if (!Files.exists(root)) {
                boolean carried = named.files().stream().allMatch(file -> file.embedded() != null);
                throw new BadInputException(recording.path() + ": its content " + root
                        + " is missing; say where it is with --content"
                        + (carried ? ", or use the scripts in the recording with --embedded" : ""));
            }
        }
        return cached(named.roots(), () -> MatchContent.load(roots));
    }

    /** The content that a recording names, whether it exists or not; from the working directory, if it lies below. */
    public static List<Path> rootsOf(Recording recording) {
        return recording.header().content().roots().stream()
                .map(ContentFinder::shortened)
                .toList();
    }

    private static Path shortened(Path path) {
        Path here = Path.of("").toAbsolutePath();
        return path.startsWith(here) && !path.equals(here) ? here.relativize(path) : path;
    }

    /** By the scripts themselves, as nothing vouches for the fingerprints beside them. */
    private static Object embeddedKey(Recording recording) {
        ContentFiles named = recording.header().content();
        List<Object> key = new ArrayList<>(named.roots());
        for (ContentFile file : named.files()) {
            byte[] bytes = file.embedded();
            key.add(List.of(file.name(), file.path(), bytes == null ? recording.path() : TextFile.fingerprint(bytes)));
        }
        return named.files().isEmpty() ? recording.path() : key;
    }

    /** Other threads wait for the one that loads a set, and for no other. A failure is kept too. */
    private MatchContent cached(Object key, Supplier<MatchContent> load) {
        CompletableFuture<MatchContent> mine = new CompletableFuture<>();
        CompletableFuture<MatchContent> known;
        synchronized (cache) {
            known = cache.putIfAbsent(key, mine);
            if (cache.size() > SETS_KEPT) {
                cache.remove(cache.keySet().iterator().next());
            }
        }
        try {
            return (known != null ? known : mine.completeAsync(load, Runnable::run)).join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }
}
