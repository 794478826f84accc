package dev.fxreplay.cli;

import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.sim.BadInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that say which content replays a recording. */
final class ContentOptions {
    @Option(
            names = "--content",
            paramLabel = "CONTENT",
            description = "Replay with this in place of the content that the recording names. Repeatable.")
    List<Path> content = new ArrayList<>();

    @Option(names = "--embedded", description = "Replay with the scripts that the recording carries.")
    boolean embedded;

    ContentFinder finder() {
        if (embedded && !content.isEmpty()) {
            throw new BadInputException("--embedded does not go with --content");
        }
        return embedded ? new ContentFinder().embedded() : new ContentFinder().using(content);
    }

    /** The same options, for a suggested command. */
    List<String> words() {
        return embedded ? List.of("--embedded") : words("--content", content);
    }

    static List<String> words(String option, List<Path> values) {
        return values.stream()
                .flatMap(value -> Stream.of(option, value.toString()))
                .toList();
    }
}
