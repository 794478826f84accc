package dev.fxreplay.cli;

import static dev.fxreplay.cli.Outcome.run;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RunCommandTest {
    @TempDir
    Path folder;

    private Path script(String text) throws IOException {
        return Files.writeString(folder.resolve("my spell.c"), "#strict 2\n" + text);
    }

    @Test
    void printsOnlyTheLogAndEndsWithTheFrameOfGameOver() throws IOException {
        Path script = script("""
                func Initialize() { AddEffect("Tick", 0, 1, 1); }
                global func FxTickTimer(t, n, time) { if (time == 2) GameOver(); Log("Zähler %d", time); }
                """);
        assertThat(run("run", script)).isEqualTo(new Outcome(0, "Zähler 1\nZähler 2\n", ""));
        assertThat(run("run", script, "--frames", 1)).isEqualTo(new Outcome(0, "Zähler 1\n", ""));
    }

    @Test
    void saysWhenItStopsAMatchThatHasNoEnd() throws IOException {
        run("run", script("")).assertFails(0, "stopped at frame 1,000,000");
    }

    @Test
    void theSeedDecidesTheDraws() throws IOException {
        Path script = script("func Initialize() { Log(\"%d\", Random(10000)); GameOver(); }");
        assertThat(run("run", script, "--seed", 99))
                .isEqualTo(run("run", script, "--seed", 99))
                .isNotEqualTo(run("run", script));
    }

    @Test
    void aSyntaxErrorShowsItsPlace() throws IOException {
        run("run", script("func Initialize() { var x = 1 +* 2; }"))
                .assertFails(1, "my spell.c:2:32", "var x = 1 +* 2;", "Next: fxreplay check '");
    }

    @Test
    void anEndlessLoopStopsTheMatchAndItsRecordingRepeatsThat() throws IOException {
        Path recording = folder.resolve("loop.fxr");
        run("run", script("func Initialize() { while (true) {} }"), "--record", recording)
                .assertFails(1, "my spell.c:2", "endless loop");
        assertThat(run("log", recording, "--kind", "error").out()).contains("endless loop");
    }

    @Test
    void endlessRecursionIsReportedOnce() throws IOException {
        Path script = script("""
                func Initialize() { AddEffect("Deep", 0, 1, 1); }
                global func FxDeepTimer() { return FxDeepTimer(); }
                """);
        run("run", script, "--frames", 50).assertFails(1, "my spell.c:3", "endless recursion", "50 script errors");
    }

    @Test
    void badUsageAndMissingFilesExitWithTwo() throws IOException {
        run("run", folder.resolve("absent.c")).assertFails(2, "absent.c");
        run("run", script(""), "--match", folder.resolve("absent.match")).assertFails(2, "absent.match");
        run("run", script(""), "--frame", 3).assertFails(2, "--frames", "Next: fxreplay run --help");
        run("run", script(""), "--rules", "openclonk").assertFails(2, "LEGACYCLONK");
        run("run", script(""), "--frames", -1).assertFails(2, "--frames must be");
        run("verfy").assertFails(2, "verify");
    }

    @Test
    void neverOverwritesARecordingUnasked() throws IOException {
        Path recording = folder.resolve("match.fxr");
        assertThat(run("run", script(""), "--frames", 3, "--record", recording).exitCode())
                .isZero();
        byte[] first = Files.readAllBytes(recording);
        run("run", script(""), "--frames", 4, "--record", recording).assertFails(2, "match.fxr");
        assertThat(recording).hasBinaryContent(first);
        assertThat(run("run", script(""), "--frames", 4, "--record", recording, "--force")
                        .exitCode())
                .isZero();
    }

    @Test
    void theDemoShowsTheFrameTheCallAndTheField() {
        Outcome demo = run("demo", "--out", folder);
        assertThat(demo.exitCode()).isZero();
        assertThat(demo.out()).contains("frame 54", "DoEnergy", "energy", "spells.c:");
    }

    static Stream<String> commands() {
        return Commands.ALL.stream().map(Commands.Entry::name);
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelp(String command) {
        assertThat(run("--help").out()).contains("  " + command + " ");
        assertThat(run(command, "--help").out()).contains("Usage: fxreplay " + command);
    }
}
