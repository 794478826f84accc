package dev.fxreplay.perf.commands;

import dev.fxreplay.replayer.process.ScratchFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Times each command, as a whole process, on a small input and on one that is ten times as large in one respect. */
@Command(name = "perf/run commands", mixinStandardHelpOptions = true)
final class CommandTimings implements Callable<Integer> {
    private static final int GROWTH = 10;

    @Option(names = "--growing", split = ",", paramLabel = "WHAT", description = "Only: ${COMPLETION-CANDIDATES}.")
    private List<Shape> shapes = List.of(Shape.values());

    @Option(
            names = "--thorough",
            description = "Time every command on every shape of match, which takes twice as long.")
    private boolean thorough;

    @Option(names = "--launcher", paramLabel = "FILE", description = "The bin/fxreplay of another build.")
    private Path launcher = Inputs.ROOT.resolve("bin/fxreplay");

    @Option(names = "--keep", paramLabel = "FOLDER", description = "Leave the inputs there, as for a profiler.")
    private @Nullable Path kept;

    @Parameters(paramLabel = "COMMAND", description = "Default: all.")
    private List<String> commands = Job.ALL.stream().map(Job::command).toList();

    public static void main(String[] args) {
        System.exit(new CommandLine(new CommandTimings())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (String command : commands) {
            if (Job.ALL.stream().noneMatch(job -> job.command().equals(command))) {
                System.err.println("fxreplay has no command " + command);
                return 2;
            }
        }
        System.out.println("| Command | Input | Small | Large | Growth |\n|---|---|---|---|---|");
        for (Shape shape : shapes) {
            List<Job> jobs = Job.ALL.stream()
                    .filter(job -> job.takes(shape, thorough) && commands.contains(job.command()))
                    .toList();
            if (!jobs.isEmpty()) {
                try (ScratchFolder scratch = ScratchFolder.create("perf")) {
                    time(jobs, shape, kept == null ? scratch.path() : Files.createDirectories(kept));
                }
            }
        }
        return 0;
    }

    private void time(List<Job> jobs, Shape shape, Path folder) throws IOException, InterruptedException {
        int size = shape.smallSize;
        Bench small = bench(shape, size, folder);
        Bench large = shape == Shape.NOTHING ? null : bench(shape, GROWTH * size, folder);
        for (Job job : jobs) {
            double seconds = small.seconds(job);
            if (large == null) {
                System.out.printf(Locale.ROOT, "| %s | | %.2f s | | |%n", job.title(), seconds);
            } else {
                System.out.printf(
                        Locale.ROOT,
                        "| %s | %,d and %,d %s | %.2f s | %.2f s | %.1f× |%n",
                        job.title(),
                        size,
                        GROWTH * size,
                        shape,
                        seconds,
                        large.seconds(job),
                        large.seconds(job) / seconds);
            }
        }
    }

    private Bench bench(Shape shape, int size, Path folder) throws IOException, InterruptedException {
        return new Bench(launcher.toAbsolutePath(), folder.resolve(shape + "-" + size), shape, size);
    }
}
