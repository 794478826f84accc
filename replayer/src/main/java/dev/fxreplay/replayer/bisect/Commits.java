package dev.fxreplay.replayer.bisect;

import dev.fxreplay.replayer.process.ChildJvm;
import dev.fxreplay.replayer.process.Finished;
import dev.fxreplay.sim.BadInputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Commits as builds, each checked out and built in a scratch clone. */
final class Commits implements Builds {
    private final Setup setup;
    private final Git repository;
    private final Git clone;
    private final List<Path> content = new ArrayList<>();

    Commits(Setup setup, Git repository) throws IOException {
        this.setup = setup;
        this.repository = repository;
        for (Path path : setup.content()) {
            content.add(locate(path));
        }
        fixedContent().forEach(setup::requireTrusted);
        clone = repository.cloneInto(setup.scratch().resolve("checkout"));
    }

    /** The repository whose commits change the content: the one around the working directory, if that is such a one. */
    static Git repositoryOf(Setup setup) throws IOException {
        List<Path> paths = new ArrayList<>(setup.content());
        if (setup.simulator() != null) {
            paths.add(0, setup.simulator());
        }
        List<Git> holders = new ArrayList<>();
        for (Path path : paths) {
            Git.around(path).ifPresent(holders::add);
        }
        Optional<Git> here = Git.around(Path.of(""));
        return holders.stream()
                .filter(git -> here.isPresent() && here.get().root().equals(git.root()))
                .findFirst()
                .or(() -> holders.stream().findFirst())
                .orElseThrow(() -> new BadInputException("no git repository holds the content, which is expected at "
                        + paths.get(0) + "; name its place in your checkout with --content"));
    }

    /** The content that commits do not change, being outside the repository. */
    List<Path> fixedContent() {
        return content.stream().filter(Path::isAbsolute).toList();
    }

    /** Relative to the checkout if it is inside, so that it means the same in the clone; otherwise absolute. */
    private Path locate(Path path) throws IOException {
        Path existing = path;
        while (!Files.exists(existing)) {
            existing = Objects.requireNonNull(existing.getParent());
        }
        Path real = existing.toRealPath().resolve(existing.relativize(path)).normalize();
        Path root = repository.root().toRealPath();
        if (real.startsWith(root)) {
            return real.equals(root) ? Path.of(".") : root.relativize(real);
        } else if (!Files.exists(path)) {
            throw new BadInputException(path + " does not exist, and is outside the repository " + root);
        }
        return path;
    }

    @Override
    public Build describe(String commit) throws IOException {
        return repository.describe(commit);
    }

    @Override
    public Trial attempt(Build build) throws IOException, InterruptedException {
        clone.checkOut(build.id());
        String command = setup.buildCommand();
        if (command != null) {
            List<String> shell =
                    File.separatorChar == '\\' ? List.of("cmd", "/c", command) : List.of("sh", "-c", command);
            Finished built =
                    Finished.run(clone.process(shell), setup.scratch().resolve("build.log"), setup.timeLimit());
            if (!built.succeeded()) {
                return Trial.skipped(build, "the build " + built.failure());
            }
        }
        ChildJvm jvm = setup.jvm().directory(clone.root());
        List<Path> needed = new ArrayList<>(content);
        if (setup.simulator() != null) {
            Path simulator = locate(setup.simulator());
            needed.add(simulator);
            jvm.classPath(List.of(clone.root().resolve(simulator)));
        }
        for (Path path : needed) {
            if (!Files.exists(clone.root().resolve(path))) {
                String hint = command == null ? "; if it has to be built, give a build command" : " after its build";
                return Trial.skipped(build, "the commit has no " + path + hint);
            }
        }
        return Probe.run(build, jvm, setup.scratch(), setup.recording(), content);
    }
}
