package dev.fxreplay.replayer.bisect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A git repository for a test. */
final class Repository {
    final Path root;

    Repository(Path root) throws Exception {
        this.root = Files.createDirectories(root);
        git("init", "--quiet");
        git("checkout", "--quiet", "-b", "main");
    }

    String git(String... args) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "git", "-c", "user.name=Tester", "-c", "user.email=tester@example.com", "-c", "commit.gpgsign=false"));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        Process git = builder.redirectErrorStream(true).start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(git.waitFor()).as(output).isZero();
        return output;
    }

    Path write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        return Files.writeString(root.resolve(file), text);
    }

    /** Commits one file, and gives the commit's hash. */
    String commit(String subject, String file, String text) throws Exception {
        write(file, text);
        git("add", "--", file);
        git("commit", "--quiet", "--allow-empty", "-m", subject);
        return git("rev-parse", "HEAD");
    }

    /** Every file, git's own too, with its time and a hash of its bytes. */
    Map<Path, String> fingerprint() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            all.filter(Files::isRegularFile).forEach(file -> {
                try {
                    files.put(file, Files.getLastModifiedTime(file) + " " + Arrays.hashCode(Files.readAllBytes(file)));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }
        return files;
    }
}
