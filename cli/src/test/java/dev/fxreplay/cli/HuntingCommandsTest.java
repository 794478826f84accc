package dev.fxreplay.cli;

import static dev.fxreplay.cli.Outcome.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.script.pack.TextFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands diff, show, log, why and minimize, on the match in examples/desync. */
class HuntingCommandsTest {
    private static final Path EXAMPLE = Path.of(System.getProperty("fxreplay.root"), "examples/desync");
    private static final Path HERO = EXAMPLE.resolve("Hero.c4d");

    @TempDir
    Path folder;

    private Path oldScript;
    private Path newScript;
    private Path recording;

    @BeforeEach
    void record() throws IOException {
        String text = Files.readString(EXAMPLE.resolve("spells.c"));
        oldScript = Files.writeString(folder.resolve("old spells.c"), text);
        newScript = Files.writeString(folder.resolve("new spells.c"), text.replace("* 85", "* 80"));
        recording = record(oldScript, "old.fxr", "full");
    }

    private Path record(Path script, String name, String detail) {
        Path path = folder.resolve(name);
        Path match = EXAMPLE.resolve("skirmish.match");
        assertThat(run("run", HERO, script, "--match", match, "--record", path, "--detail", detail)
                        .exitCode())
                .isZero();
        return path;
    }

    private static JsonNode json(String text) throws IOException {
        return new ObjectMapper().readTree(text);
    }

    @Test
    void diffEndsWithTheVerdictAndTheNextCommand() throws IOException {
        Path other = record(newScript, "new.fxr", "full");

        Outcome outcome = run("diff", recording, other, "--json");

        assertThat(outcome.exitCode()).isOne();
        assertThat(json(outcome.out()).at("/divergence/edits/0/second/0/text").asText())
                .contains("* 80");
        assertThat(outcome.err()).startsWith("Next: fxreplay log ").contains("--frames 99");
        assertThat(run("diff", recording, recording).exitCode()).isZero();
        run("diff", recording, folder.resolve("absent.fxr")).assertFails(2, "absent.fxr");
    }

    @Test
    void diffFindsTheContentOfCompactRecordings() {
        Path first = record(oldScript, "a.fxr", "compact");
        Path second = record(newScript, "b.fxr", "compact");

        assertThat(run("diff", first, second).out()).contains("arithmetic in Ward.Damage");
        assertThat(run("diff", first, second, "--content", HERO, "--content", newScript)
                        .out())
                .contains("Diverged at frame 99: ", "--first-content");
    }

    @Test
    void showAndWhyAgreeOnAValue() throws IOException {
        JsonNode shown = json(run("show", recording, "--frame", 110, "--object", "bob", "--json")
                .out());
        JsonNode why = json(
                run("why", recording, "bob", "energy", "--frame", 110, "--json").out());

        assertThat(shown.at("/objects/0/fields/energy").asInt())
                .isEqualTo(why.at("/value").asInt())
                .isEqualTo(89_900);
        assertThat(why.at("/writes/0/origin/0/0/frame").asInt()).isEqualTo(90);
    }

    @Test
    void logPrintsOneJsonObjectALine() throws IOException {
        List<String> lines = run(
                        "log", recording, "--kind", "call,input", "--cause", "corrosion", "--frames", "100..", "--json")
                .out()
                .lines()
                .toList();

        assertThat(lines).hasSize(4);
        assertThat(json(lines.get(0)).at("/position/line").asInt()).isEqualTo(7);
    }

    @Test
    void wrongArgumentsAreNamed() {
        run("show", recording, "--frame", 201).assertFails(2, "frames 0 to 200");
        run("show", recording, "--object", "carl").assertFails(2, "ann#1, bob#2");
        run("log", recording, "--frames", "9..3").assertFails(2, "ends before it starts");
        run("log", recording, "--kind", "calls").assertFails(2, "input, call, callback");
        run("log", recording, "--object", "carl").assertFails(0, "no event passes");
        run("why", recording, "bob", "var0", "--effect", "Haste").assertFails(2, "no effect Haste");
    }

    @Test
    void minimizeWritesAMatchFileAndOverwritesNone() throws IOException {
        Path match = folder.resolve("short.match");
        Path other = record(newScript, "new.fxr", "full");

        assertThat(run("minimize", recording, other, "--out", match).exitCode()).isOne();
        assertThat(MatchFile.read(match).inputs()).hasSize(3);
        run("minimize", recording, other, "--out", match).assertFails(2, "exists already");
        run("minimize", recording).assertFails(0, "Nothing to minimize");
    }

    @Test
    void minimizeNeedsTheOldContentOfACompactRecording() {
        Path compact = record(oldScript, "compact.fxr", "compact");

        run("minimize", compact, "--content", HERO, "--content", newScript).assertFails(2, "--old-content");
        assertThat(run(
                                "minimize",
                                compact,
                                "--content",
                                HERO,
                                "--content",
                                newScript,
                                "--old-content",
                                HERO,
                                "--old-content",
                                oldScript)
                        .err())
                .contains("Kept 3 of 10 inputs");
    }

    @Test
    void minimizePlaysTheOldSideWithAnotherBuild() throws IOException {
        assumeTrue(File.separatorChar == '/', "the launcher is a shell script");
        Path launcher = Files.writeString(
                folder.resolve("old build"),
                "#!/bin/sh\nexec '%s/bin/java' -XX:TieredStopAtLevel=1 -cp '%s' %s \"$@\"\n"
                        .formatted(
                                System.getProperty("java.home"),
                                System.getProperty("java.class.path"),
                                Main.class.getName()));
        assertThat(launcher.toFile().setExecutable(true)).isTrue();

        Outcome outcome = run(
                "minimize",
                recording,
                "--content",
                HERO,
                "--content",
                newScript,
                "--old-content",
                HERO,
                "--old-content",
                oldScript,
                "--old-build",
                launcher,
                "--tries",
                3);

        assertThat(outcome.err()).contains("arithmetic in Ward.Damage", "after 3 tries; more --tries");
        assertThat(MatchFile.parse(new TextFile("out", outcome.out())).inputs()).hasSizeLessThan(10);
    }
}
