package dev.fxreplay.replayer.process;

import dev.fxreplay.recorder.Recorder;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a main class in a fresh JVM: the same Java, class path and memory limits as this one, and able to write journals. */
public final class ChildJvm {
    private static final List<String> FLAGS = List.of(
            "-Dchronicle.analytics.disable=true", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn", "-XX:-UsePerfData");

    /** Memory limits, and what makes a JVM start and run fast without changing what it does. */
    private static final Pattern INHERITED = Pattern.compile(
            "-Xmx.*|-Xss.*|-Xlog:disable"
                    + "|-XX:[+-](Use(Parallel|Serial)GC|DontCompileHugeMethods|UnlockDiagnosticVMOptions|IgnoreUnrecognizedVMOptions)"
                    + "|-XX:(SharedArchiveFile|ArchiveRelocationMode|NewSize|GCTimeRatio|MaxTenuringThreshold|\\w*Inline\\w*|Tier\\w+)=.*");

    private final Class<?> main;
    private final List<String> options = new ArrayList<>(FLAGS);
    private List<Path> classPath = Stream.of(
                    System.getProperty("java.class.path").split(File.pathSeparator, -1))
            .map(Path::of)
            .toList();
    private Path directory = Path.of("");
    private @Nullable Duration timeLimit;

    public ChildJvm(Class<?> main) {
        this.main = main;
        options.addAll(Recorder.JOURNAL_FLAGS);
        for (String option : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            if (INHERITED.matcher(option).matches()) {
                options.add(option);
            }
        }
    }

    public ChildJvm options(List<String> more) {
        options.addAll(more);
        return this;
    }

    /** Uses another build of the main class and all that it needs. */
    public ChildJvm classPath(List<Path> entries) {
        classPath = List.copyOf(entries);
        return this;
    }

    /** Its working directory, which is otherwise ours. */
    public ChildJvm directory(Path folder) {
        directory = folder;
        return this;
    }

    /** Null for none. */
    public ChildJvm timeLimit(@Nullable Duration limit) {
        timeLimit = limit;
        return this;
    }

    /** Runs it to its end. The folder takes its log. */
    public Finished run(Path scratch, List<String> args) throws IOException, InterruptedException {
        String entries = classPath.stream()
                .map(entry -> entry.toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        // A class path can be longer than a command line may be.
        Path classPathFile = Files.createTempFile(scratch, "class-path", ".txt");
        Files.writeString(
                classPathFile,
                "-cp \"" + entries.replace("\\", "\\\\").replace("\"", "\\\"") + '"',
                Charset.forName(System.getProperty("native.encoding")));
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.add("@" + classPathFile.toAbsolutePath());
        command.add(main.getName());
        command.addAll(args);
        ProcessBuilder process =
                new ProcessBuilder(command).directory(directory.toAbsolutePath().toFile());
        return Finished.run(process, Files.createTempFile(scratch, "jvm", ".log"), timeLimit);
    }
}
