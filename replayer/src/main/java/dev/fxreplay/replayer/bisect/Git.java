package dev.fxreplay.replayer.bisect;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One git repository, through the {@code git} program. Only {@link #checkOut} changes it. */
final class Git {
    /** Set inside hooks and {@code git bisect run}, these would point commands for our clone at the user's checkout. */
    private static final List<String> LOCATING_VARIABLES = List.of(
            "GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY", "GIT_PREFIX");

    private final Path root;

    private Git(Path root) {
        this.root = root;
    }

    /** The repository that holds the path, or would if the path existed. */
    static Optional<Git> around(Path path) throws IOException {
        Path folder = path.toAbsolutePath();
        while (!Files.isDirectory(folder)) {
            folder = Objects.requireNonNull(folder.getParent());
        }
        return new Git(folder).tryRun("rev-parse", "--show-toplevel").map(top -> new Git(Path.of(top)));
    }

    /** A process that runs in this checkout and cannot be led to another by the environment. */
    ProcessBuilder process(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
        LOCATING_VARIABLES.forEach(builder.environment()::remove);
        return builder;
    }

    Path root() {
        return root;
    }

    /** The full hash of the commit that a revision names. */
    String commit(String revision) throws IOException {
        return tryRun("rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}")
                .orElseThrow(() -> new BadInputException("'" + revision + "' is no commit in " + root
                        + "; in a shallow clone, run 'git fetch --unshallow' first"));
    }

    Optional<String> mergeBase(String one, String other) throws IOException {
        return tryRun("merge-base", one, other);
    }

    List<String> parents(String commit) throws IOException {
        return run("rev-parse", commit + "^@").lines().toList();
    }

    /** Commits from an ancestor to a descendant, each a parent of the next, by first parents where possible. */
    List<String> line(String ancestor, String descendant) throws IOException {
        Map<String, List<String>> parents = new HashMap<>();
        run("rev-list", "--parents", "--ancestry-path", descendant, "^" + ancestor)
                .lines()
                .map(line -> List.of(line.split(" ", -1)))
                .forEach(hashes -> parents.put(hashes.get(0), hashes.subList(1, hashes.size())));
        List<String> line = new ArrayList<>(List.of(descendant));
        for (String commit = descendant; !commit.equals(ancestor); line.add(commit)) {
            commit = Objects.requireNonNull(parents.get(commit)).stream()
                    .filter(parent -> parent.equals(ancestor) || parents.containsKey(parent))
                    .findFirst()
                    .orElseThrow();
        }
        Collections.reverse(line);
        return line;
    }

    Build describe(String commit) throws IOException {
        List<String> facts = run(
                        "log", "-1", "--no-show-signature", "--encoding=UTF-8", "--format=%h%n%an, %as%n%s", commit)
                .lines()
                .toList();
        return new Build(commit, String.join(" ", facts.get(0), facts.size() > 2 ? facts.get(2) : ""), facts.get(1));
    }

    /** A clone that borrows this repository's objects. Unlike a worktree it leaves no trace here. */
    Git cloneInto(Path folder) throws IOException {
        run("clone", "--quiet", "--shared", "--no-checkout", "--", root.toString(), folder.toString());
        return new Git(folder);
    }

    /** Makes the files those of the commit and no others, so that an earlier build cannot pass for this one. */
    void checkOut(String commit) throws IOException {
        run("-c", "core.hooksPath=/dev/null", "checkout", "--quiet", "--force", "--detach", commit);
        run("clean", "--quiet", "-ffdx");
    }

    private record Answer(int exitCode, String out, String err) {}

    private Optional<String> tryRun(String... args) throws IOException {
        Answer answer = ask(args);
        return answer.exitCode == 0 ? Optional.of(answer.out) : Optional.empty();
    }

    private String run(String... args) throws IOException {
        Answer answer = ask(args);
        if (answer.exitCode != 0) {
            throw new BadInputException("git " + String.join(" ", args) + " failed: " + answer.err);
        }
        return answer.out;
    }

    private Answer ask(String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(args));
        Process git;
        try {
            git = process(command).start();
        } catch (IOException e) {
            throw new BadInputException("bisecting commits needs git on the PATH: " + e.getMessage(), e);
        }
        git.getOutputStream().close();
        CompletableFuture<String> err = CompletableFuture.supplyAsync(() -> text(git.getErrorStream()));
        String out = text(git.getInputStream());
        return new Answer(git.onExit().join().exitValue(), out, err.join());
    }

    private static String text(InputStream stream) {
        try (stream) {
            return new String(stream.readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
