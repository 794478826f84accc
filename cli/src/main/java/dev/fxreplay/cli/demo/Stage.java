package dev.fxreplay.cli.demo;

import dev.fxreplay.cli.Main;
import dev.fxreplay.cli.Subcommand;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** What a demo works with: a folder of its own, the bundled examples, and the real commands. */
public final class Stage {
    private final Path folder;
    private final PrintWriter out;

    Stage(Path folder, PrintWriter out) {
        this.folder = folder;
        this.out = out;
    }

    /** A path in the demo's folder. */
    public Path path(String name) {
        return folder.resolve(name);
    }

    public PrintWriter out() {
        return out;
    }

    /** Copies files of {@code examples/<example>} into the demo's folder. */
    public void copy(String example, String... files) throws IOException {
        for (String file : files) {
            String resource = "examples/" + example + "/" + file;
            try (InputStream in = Objects.requireNonNull(Stage.class.getResourceAsStream(resource), resource)) {
                Files.createDirectories(path(file).toAbsolutePath().getParent());
                Files.copy(in, path(file));
            }
        }
    }

    /** Starts the next step of the story. */
    public void say(String text) {
        out.println();
        out.println("# " + text);
    }

    /** Replaces text that stands once in a file, and shows the change. */
    public void edit(String file, String before, String after) throws IOException {
        String text = Files.readString(path(file));
        if (!text.contains(before) || text.indexOf(before) != text.lastIndexOf(before)) {
            throw new IllegalStateException(file + " should have '" + before + "' once");
        }
        Files.writeString(path(file), text.replace(before, after));
        out.println("  " + file + ":"
                + text.substring(0, text.indexOf(before) + 1).lines().count());
        before.lines().forEach(line -> out.println("  - " + line.strip()));
        after.lines().forEach(line -> out.println("  + " + line.strip()));
    }

    /** Shows a command and runs it. It must end with that exit code. A collection gives several words. */
    public void run(int exitCode, Object... words) {
        List<String> args = Subcommand.flatten(words);
        out.println("$ " + Subcommand.commandLine(args));
        int actual = Main.run(out, out, args.toArray(new String[0]));
        if (actual != exitCode) {
            throw new IllegalStateException("the demo's command ended with " + actual + ", not " + exitCode);
        }
    }
}
