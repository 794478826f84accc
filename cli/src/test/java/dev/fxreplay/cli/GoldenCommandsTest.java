package dev.fxreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The exit codes and outputs that CI jobs and git rely on. */
class GoldenCommandsTest {
    @TempDir
    Path folder;

    private Path script;
    private Path goldens;
    private Path golden;
    private StringWriter out;
    private StringWriter err;

    @BeforeEach
    void recordGolden() throws IOException {
        script = folder.resolve("greet.c");
        goldens = folder.resolve("goldens");
        golden = goldens.resolve("greet.fxr");
        initialize("Log(\"hello\");");
        assertThat(fxreplay("run", script, "--frames", 5, "--record", golden)).isZero();
    }

    private void initialize(String statement) throws IOException {
        Files.writeString(script, "#strict 2\nfunc Initialize() { " + statement + " }\n");
    }

    private int fxreplay(Object... words) {
        out = new StringWriter();
        err = new StringWriter();
        String[] args = Stream.of(words).map(Object::toString).toArray(String[]::new);
        return Main.run(new PrintWriter(out), new PrintWriter(err), args);
    }

    private JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out.toString());
    }

    @Test
    void aChangeFailsUntilItIsBlessed() throws IOException {
        initialize("Log(\"goodbye\");");

        assertThat(fxreplay("verify", goldens, "--json")).isEqualTo(1);
        assertThat(json().at("/counts/diverged").asInt()).isEqualTo(1);
        assertThat(err.toString()).contains("fxreplay bless");
        assertThat(fxreplay("bless", goldens, "--json")).isZero();
        assertThat(json().at("/goldens/0/status").asText()).isEqualTo("blessed");
        assertThat(fxreplay("verify", goldens)).isZero();
    }

    @Test
    void goldensThatAreBlessedSideBySideAreListedInOrder() throws IOException {
        for (int i = 0; i < 5; i++) {
            Files.copy(golden, golden.resolveSibling(i + ".fxr"));
        }
        initialize("Log(\"goodbye\");");

        assertThat(fxreplay("bless", goldens, "--jobs", "0")).isEqualTo(2);
        assertThat(fxreplay("bless", goldens, "--jobs", "3")).isZero();
        assertThat(out.toString()).containsSubsequence("0.fxr", "1.fxr", "2.fxr", "3.fxr", "4.fxr", "blessed: 6");
        assertThat(fxreplay("verify", goldens)).isZero();
    }

    @Test
    void aRefusedBlessingFails() throws IOException {
        initialize("FatalError(\"oops\");");

        assertThat(fxreplay("bless", goldens)).isEqualTo(1);
        assertThat(out.toString()).contains("refused", "in frame 0", "oops");
    }

    @Test
    void anEmptyFolderFailsAndLeavesNoEarlierReport() throws IOException {
        Path report = folder.resolve("goldens.xml");
        assertThat(fxreplay("verify", goldens, "--junit", report)).isZero();
        assertThat(report).content().contains("tests=\"1\"");
        Files.delete(golden);

        assertThat(fxreplay("verify", goldens, "--junit", report)).isEqualTo(2);
        assertThat(report).doesNotExist();
    }

    @Test
    void speaksTheExitCodesOfGitBisectRun() throws IOException {
        assertThat(fxreplay("verify", golden, "--git-bisect")).isZero();
        initialize("Log(\"goodbye\");");
        assertThat(fxreplay("verify", golden, "--git-bisect")).isEqualTo(1);
        initialize("Log(;");
        assertThat(fxreplay("verify", golden, "--git-bisect")).isEqualTo(125);
        assertThat(fxreplay("verify", golden)).isEqualTo(2);
        Files.writeString(golden, "damaged");
        assertThat(fxreplay("verify", golden, "--git-bisect")).isEqualTo(128);
    }

    @Test
    void drawsAFullOrCompactRecordingThatDiverges() throws IOException {
        Path compact = folder.resolve("compact.fxr");
        fxreplay("run", script, "--frames", 5, "--record", compact, "--detail", "compact");
        initialize("Log(\"goodbye\");");

        for (Path recording : new Path[] {golden, compact}) {
            Path page = Path.of(recording + ".html");
            assertThat(fxreplay("verify", recording, "--html", page)).isEqualTo(1);
            assertThat(page).isNotEmptyFile();
        }
    }

    @Test
    void synctestTakesARecordingAndAChoiceOfChecks() throws IOException {
        assertThat(fxreplay("synctest", golden, "--only", "resume,rerun", "--json"))
                .isZero();
        assertThat(json().findValuesAsText("check")).containsExactly("rerun", "resume");
        assertThat(fxreplay("synctest", golden, "--seed", 1)).isEqualTo(2);
    }
}
