package dev.fxreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private static final String EXAMPLE = Path.of(System.getProperty("fxreplay.root"), "examples/check/mole.c")
            .toString();

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int fxreplay(String... args) {
        return Main.run(new PrintWriter(out), new PrintWriter(err), args);
    }

    @Test
    void warningsDoNotFail() {
        assertThat(fxreplay("check", EXAMPLE)).isZero();
        assertThat(err.toString()).contains("did you mean FxMolePSpellTimer?");
        assertThat(out.toString()).contains("MolePSpell: Start", "0 errors, 3 warnings, 1 effect");
    }

    @Test
    void allErrorsAreReportedAndFail(@TempDir Path folder) throws IOException {
        Path script = Files.writeString(folder.resolve("a.c"), "#strict 2\nfunc A() { 1 +; }\nfunc B() { Nobody(); }");

        assertThat(fxreplay("check", script.toString())).isEqualTo(1);
        assertThat(err.toString()).contains("a.c:2:15: error", "a.c:3:12: error: unknown function Nobody");
    }

    @Test
    void jsonHoldsTheWholeReport() throws IOException {
        assertThat(fxreplay("check", "--json", EXAMPLE)).isZero();

        JsonNode json = new ObjectMapper().readTree(out.toString());
        assertThat(json.get("warnings").asInt()).isEqualTo(3);
        assertThat(json.at("/diagnostics/0/line").asInt()).isEqualTo(4);
        assertThat(json.at("/effects/0/unsupported/0/position/line").asInt()).isEqualTo(8);
        assertThat(json.at("/needs/0/effects").asInt()).isEqualTo(1);
        assertThat(err.toString()).isEmpty();
    }
}
