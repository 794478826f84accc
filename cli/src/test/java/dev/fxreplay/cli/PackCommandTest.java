package dev.fxreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackCommandTest {
    @TempDir
    Path folder;

    private Path archive;

    /** Both streams of a command that must end with that code. */
    private static String run(int exitCode, Object... words) {
        StringWriter text = new StringWriter();
        PrintWriter both = new PrintWriter(text);
        int actual = Main.run(both, both, Stream.of(words).map(String::valueOf).toArray(String[]::new));
        assertThat(actual).as(text.toString()).isEqualTo(exitCode);
        return text.toString();
    }

    @BeforeEach
    void record() throws IOException {
        Path script = Files.writeString(folder.resolve("spell.c"), """
                #strict 2
                func Initialize() { AddEffect("Tick", 0, 1, 1); }
                global func FxTickTimer(target, number) { EffectVar(0, target, number) = Random(100); }
                """);
        archive = folder.resolve("my match.fxr");
        run(0, "run", script, "--frames", 20, "--durability", "every-frame", "--record", archive);
    }

    @Test
    void copiesVerifyWhereverTheyArePut() {
        Path journal = folder.resolve("my match");
        Path small = folder.resolve("deep/down/small.fxr");
        assertThat(run(0, "unpack", archive)).startsWith(journal + ": frames 0 to 20, full, ");
        assertThat(run(0, "pack", "--compact", journal, small)).contains("compact");
        run(0, "verify", journal, small);
        assertThat(run(2, "pack", journal)).contains("already exists", "--force");
        run(0, "pack", "--force", journal);
        run(0, "diff", journal, archive);
    }

    @Test
    void namesMustSuitTheirKind() {
        assertThat(run(2, "pack", archive)).contains("is an archive already");
        assertThat(run(2, "pack", archive, folder.resolve("out"))).contains("ends in .fxr");
        assertThat(run(2, "unpack", folder.resolve("missing.fxr"))).contains("no such recording");
    }

    @Test
    void anIncompleteRecordingIsCopiedOnlyBySalvage() throws IOException {
        byte[] bytes = Files.readAllBytes(archive);
        Files.write(archive, Arrays.copyOf(bytes, bytes.length - 1));
        Path saved = folder.resolve("saved.fxr");
        assertThat(run(2, "pack", archive, saved)).contains("incomplete", "pack --salvage");
        run(2, "verify", archive);
        assertThat(run(0, "pack", "--salvage", archive, saved)).contains("frames 0 to 20", "salvaged");
        run(0, "verify", saved);
    }
}
