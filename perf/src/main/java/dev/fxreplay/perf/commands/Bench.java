package dev.fxreplay.perf.commands;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One generated input, on which each job runs once. */
final class Bench {
    private static final String SMALL_HEAP = "-Xmx96m";

    private final Path launcher;
    private final Path folder;
    private final Shape shape;
    private final int size;
    private final Map<Job, Double> seconds = new HashMap<>();

    Bench(Path launcher, Path folder, Shape shape, int size) throws IOException, InterruptedException {
        this.launcher = launcher;
        this.folder = folder;
        this.shape = shape;
        this.size = size;
        Inputs.generate(folder, shape, size);
    }

    double seconds(Job job) throws IOException, InterruptedException {
        if (!seconds.containsKey(job)) {
            for (Job maker : Job.ALL) {
                if (job.words().stream().anyMatch(maker::makes)) {
                    seconds(maker);
                }
            }
            long start = System.nanoTime();
            run(job);
            seconds.put(job, (System.nanoTime() - start) / 1e9);
        }
        return seconds.get(job);
    }

    private void run(Job job) throws IOException, InterruptedException {
        List<Process> processes = new ArrayList<>();
        try {
            for (String line : job.line().split(" & ", -1)) {
                String ready = line.contains("PORT") ? line.replace("PORT", portOf(processes.get(0))) : line;
                processes.add(start(ready, job, processes.size()));
            }
            for (int i = 0; i < processes.size(); i++) {
                int exitCode = processes.get(i).waitFor();
                if (exitCode != job.exitCode()) {
                    throw new IOException("'" + job.title() + "' on " + size + " " + shape + " ended with " + exitCode
                            + ":\n" + Files.readString(log(job, i)));
                }
            }
        } finally {
            processes.forEach(Process::destroy);
        }
    }

    private Process start(String line, Job job, int index) throws IOException {
        List<String> command = new ArrayList<>(List.of(launcher.toString()));
        command.addAll(List.of(line.replace(">", "").replace("SIZE", "" + size).split(" ", -1)));
        ProcessBuilder process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(log(job, index).toFile());
        if (shape == Shape.FRAMES) {
            // The heap must not grow with the frames.
            process.environment().putIfAbsent("FXREPLAY_JAVA_OPTS", SMALL_HEAP);
        }
        return process.start();
    }

    private Path log(Job job, int index) {
        return folder.resolve(job.title().replaceAll("\\W+", "-") + "." + index + ".err");
    }

    private String portOf(Process host) throws IOException, InterruptedException {
        Path file = folder.resolve("port");
        while (host.isAlive() && file.toFile().length() == 0) {
            Thread.sleep(5);
        }
        return Files.readString(file).strip();
    }
}
