package dev.fxreplay.replayer.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A process that has ended.
 *
 * @param lastLines the end of what it printed to either stream
 */
public record Finished(int exitCode, boolean timedOut, String lastLines) {
    private static final int BYTES_KEPT = 4096;
    private static final int LINES_KEPT = 12;

    /** Runs a process without input, its output going to {@code log}. At the time limit it ends with its children. */
    public static Finished run(ProcessBuilder builder, Path log, @Nullable Duration timeLimit)
            throws IOException, InterruptedException {
        Process process =
                builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        ExitHook onExit = new ExitHook(() -> kill(process));
        try (onExit) {
            process.getOutputStream().close();
            boolean timedOut = timeLimit != null && !process.waitFor(timeLimit.toMillis(), TimeUnit.MILLISECONDS);
            if (timedOut) {
                kill(process);
            }
            return new Finished(process.waitFor(), timedOut, tail(log));
        } finally {
            kill(process);
        }
    }

    public boolean succeeded() {
        return exitCode == 0 && !timedOut;
    }

    /** What went wrong, as the end of a sentence about the process, followed by its last lines. */
    public String failure() {
        String ending = timedOut ? "ran out of time" : "ended with exit code " + exitCode;
        return lastLines.isEmpty() ? ending : ending + "\n" + lastLines;
    }

    private static void kill(Process process) {
        if (process.isAlive()) {
            List<ProcessHandle> children = process.descendants().toList();
            process.destroyForcibly();
            children.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static String tail(Path log) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(log.toFile(), "r")) {
            long length = file.length();
            byte[] end = new byte[(int) Math.min(length, BYTES_KEPT)];
            file.seek(length - end.length);
            file.readFully(end);
            List<String> lines = new String(end, UTF_8).strip().lines().toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_KEPT), lines.size()));
        }
    }
}
