package dev.fxreplay.replayer.bisect;

import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Ready builds: each is a file or folder that stands in for part of the content, or a folder of such stand-ins. */
final class ListedBuilds implements Builds {
    private final Setup setup;

    ListedBuilds(Setup setup, List<Path> builds) {
        this.setup = setup;
        for (Path build : builds) {
            if (!Files.exists(build)) {
                throw new BadInputException(build + ": no such build");
            }
        }
    }

    @Override
    public Build describe(String path) {
        return new Build(path, path, "");
    }

    @Override
    public Trial attempt(Build build) throws IOException, InterruptedException {
        List<Path> content = contentOf(Path.of(build.id()));
        content.stream()
                .filter(path -> setup.content().contains(path) && !path.startsWith(build.id()))
                .forEach(setup::requireTrusted);
        return Probe.run(build, setup.jvm(), setup.scratch(), setup.recording(), content);
    }

    private List<Path> contentOf(Path build) {
        List<Path> content = new ArrayList<>(setup.content());
        content.replaceAll(path -> copyIn(build, path));
        if (!content.equals(setup.content())) {
            return content;
        } else if (content.size() <= 1) {
            return List.of(build);
        }
        List<Path> replaced = matching(path -> name(path).equalsIgnoreCase(name(build)));
        if (replaced.isEmpty()) {
            replaced = matching(path -> extension(path).equalsIgnoreCase(extension(build)));
        }
        if (replaced.size() != 1) {
            throw new BadInputException("it is unclear which part of the content " + build + " stands for; make each"
                    + " build a folder that holds its parts under these names: "
                    + String.join(", ", content.stream().map(ListedBuilds::name).toList()));
        }
        content.set(content.indexOf(replaced.get(0)), build);
        return content;
    }

    /** What the folder holds under the longest ending of the path, or else the path itself. */
    private static Path copyIn(Path folder, Path path) {
        for (int from = 0; from < path.getNameCount(); from++) {
            Path copy = folder.resolve(path.subpath(from, path.getNameCount()));
            if (Files.exists(copy)) {
                return copy;
            }
        }
        return path;
    }

    private List<Path> matching(Predicate<Path> test) {
        return setup.content().stream().filter(test).toList();
    }

    private static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    private static String extension(Path path) {
        int dot = name(path).lastIndexOf('.');
        return dot < 0 ? "" : name(path).substring(dot);
    }
}
