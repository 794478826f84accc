package dev.fxreplay.replayer.golden;

import dev.fxreplay.recorder.Recording;
import dev.fxreplay.sim.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The recordings in some folders, in an order that is the same on every machine. */
public final class Corpus {
    /** The folder in which failed tests leave candidates. It is never searched for goldens. */
    public static final String CANDIDATES = "fxreplay-candidates";

    private record Entry(Path path, String key, long bytes) {}

    private static final Comparator<Entry> BY_NAME = Comparator.comparing(Entry::key);

    private final List<Entry> entries;

    private Corpus(Stream<Entry> entries) {
        this.entries = entries.sorted(BY_NAME).toList();
    }

    /**
     * Takes recordings as they are, and searches folders at any depth. A recording that is reached twice counts once.
     *
     * @throws BadInputException if a path is missing, or is a folder without a recording
     */
    public static Corpus of(List<Path> paths) throws IOException {
        List<Entry> entries = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        for (Path path : paths) {
            if (!Files.exists(path)) {
                throw new BadInputException(path + ": no such recording or folder");
            }
            List<Path> found = new ArrayList<>();
            if (Files.isDirectory(path)) {
                search(path, new HashSet<>(), found);
            } else {
                found.add(path);
            }
            if (found.isEmpty()) {
                throw new BadInputException(path + " holds no recordings (.fxr files or journals)");
            }
            for (Path recording : found) {
                // A broken link stays, to be reported like any other unreadable recording.
                if (!Files.exists(recording) || seen.add(recording.toRealPath())) {
                    String key =
                            recording.toAbsolutePath().normalize().toString().replace(File.separatorChar, '/');
                    entries.add(new Entry(recording, key, size(recording)));
                }
            }
        }
        if (entries.isEmpty()) {
            throw new BadInputException("no recording or folder was given");
        }
        return new Corpus(entries.stream());
    }

    /** As {@link #of(List)}. */
    public static Corpus of(Path... paths) throws IOException {
        return of(List.of(paths));
    }

    private static void search(Path path, Set<Path> visited, List<Path> found) throws IOException {
        if (Recording.isRecording(path)) {
            found.add(path);
        } else if (Files.isDirectory(path) && visited.add(path.toRealPath())) {
            for (Path child : children(path)) {
                if (!isAside(String.valueOf(child.getFileName()))) {
                    search(child, visited, found);
                }
            }
        }
    }

    /** Git's own files, macOS's resource forks, and candidates. */
    private static boolean isAside(String name) {
        return name.equals(".git") || name.startsWith("._") || name.equals(CANDIDATES);
    }

    private static List<Path> children(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.sorted(Comparator.comparing(Path::toString)).toList();
        }
    }

    private static long size(Path recording) throws IOException {
        List<Path> files = Files.isDirectory(recording) ? children(recording) : List.of(recording);
        return files.stream().mapToLong(file -> file.toFile().length()).sum();
    }

    /** By path. */
    public List<Path> recordings() {
        return entries.stream().map(Entry::path).toList();
    }

    /**
     * One part. The parts differ by at most one recording and are about equal in bytes; together they hold each
     * recording once. With more shards than recordings, some are empty.
     */
    public Corpus shard(Shard shard) {
        List<Entry> ranked = entries.stream()
                .sorted(Comparator.comparingLong(Entry::bytes).reversed().thenComparing(BY_NAME))
                .toList();
        return new Corpus(IntStream.range(0, ranked.size()).filter(shard::holds).mapToObj(ranked::get));
    }
}
