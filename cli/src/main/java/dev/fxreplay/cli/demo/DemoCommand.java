package dev.fxreplay.cli.demo;

import dev.fxreplay.cli.Subcommand;
import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code fxreplay demo}. */
@Command(description = "Runs real commands on a copy of an example, and leaves the files for you to try more.")
public final class DemoCommand extends Subcommand {
    // spotless:off
    private static final List<Demo> DEMOS = List.of(
            new Demo("duel", DuelDemo::tell),
            new Demo("launch", MechanismDemos::launch),
            new Demo("active", MechanismDemos::active),
            new Demo("links", MechanismDemos::links),
            new Demo("battle", MechanismDemos::battle),
            new Demo("lockstep", LockstepDemo::tell));
    // spotless:on

    @Parameters(
            arity = "0..1",
            paramLabel = "NAME",
            description = "duel (default), launch, active, links, battle or lockstep.")
    private String name = "duel";

    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            description = "A new or empty folder for the files (default: a temporary one).")
    private @Nullable Path folder;

    public DemoCommand() {}

    @Override
    protected int run() throws IOException, InterruptedException {
        Demo demo = DEMOS.stream()
                .filter(known -> known.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> usage("there is no demo '" + name + "'; choose from "
                        + String.join(", ", DEMOS.stream().map(Demo::name).toList())));
        Path home = folder == null ? Files.createTempDirectory("fx") : Files.createDirectories(folder);
        try (Stream<Path> files = Files.list(home)) {
            if (files.findAny().isPresent()) {
                throw new BadInputException(home + " is not empty; name a new folder");
            }
        }
        out().println("# The demo's files are in " + home);
        demo.story().tell(new Stage(home, out()));
        return OK;
    }
}
