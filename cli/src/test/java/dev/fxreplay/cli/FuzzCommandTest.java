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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FuzzCommandTest {
    private static final Path ROOT = Path.of(System.getProperty("fxreplay.root"));
    private static final Path BUGGY = ROOT.resolve("examples/fuzzing/Stoneskin.c4d");
    private static final Path MENDED = ROOT.resolve("examples/fuzzing/mended/Stoneskin.c4d");
    private static final Path MAGE = ROOT.resolve("fixtures/spellbooks/Mage.c4d");

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    private int fxreplay(Object... args) {
        out.getBuffer().setLength(0);
        return Main.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
    }

    private int fuzz(Object... args) {
        return fxreplay(Stream.concat(Stream.of("fuzz", "--runs", 100, "--out", folder), Stream.of(args))
                .toArray());
    }

    private Path script(String text) throws IOException {
        return Files.writeString(folder.resolve("Fuzz.c"), "#strict 2\n" + text);
    }

    @Test
    void findingsWithProbesReplayWithRunAndVerify() throws IOException {
        Path ward = ROOT.resolve("fixtures/spellbooks/planted/neutral-ward-refills.c4d");
        Path mire = ROOT.resolve("fixtures/spellbooks/planted/denial-mire-hurts.c4d");
        assertThat(fuzz(MAGE, ward, mire, "--json")).isEqualTo(1);

        JsonNode findings = new ObjectMapper().readTree(out.toString()).get("findings");
        assertThat(findings.findValuesAsText("invariant")).containsExactlyInAnyOrder("neutral", "denial");
        for (JsonNode finding : findings) {
            JsonNode files = finding.get("files");
            Path again = folder.resolve(finding.get("invariant").asText() + ".fxr");
            assertThat(fxreplay("verify", files.get("recording").asText())).isZero();
            assertThat(fxreplay(
                            "run",
                            MAGE,
                            ward,
                            mire,
                            "--match",
                            files.get("match").asText(),
                            "--record",
                            again))
                    .isZero();
            assertThat(fxreplay("diff", files.get("recording").asText(), again)).isZero();
            assertThat(Path.of(files.get("timeline").asText())).isNotEmptyFile();
        }
    }

    @Test
    void theScenarioShowsTheFindingByItself() {
        fuzz(MAGE, BUGGY);

        assertThat(fxreplay("run", MAGE, BUGGY, folder.resolve("restore-StoneskinPSpell/Finding.c4s")))
                .isZero();
        assertThat(out.toString()).containsSubsequence("\"0x000000\"", "cast hero STON", "\"0x808080\"", "END");
    }

    @Test
    void anOlderFindingIsKeptUnlessForced() {
        fuzz(BUGGY);
        fuzz(BUGGY, "--force");
        assertThat(folder.resolve("restore-StoneskinPSpell-2")).doesNotExist();

        fuzz(BUGGY);
        assertThat(folder.resolve("restore-StoneskinPSpell-2/finding.fxr")).exists();
    }

    @Test
    void contentWithNothingToCastIsBadInput() {
        assertThat(fuzz(MAGE)).isEqualTo(2);
        assertThat(err.toString()).contains("Nothing could be cast");
    }

    @Test
    void unsupportedFunctionsAreNamedAsNotCovered() throws IOException {
        Path moves = script("global func FuzzMoveSave(object actor) { ResortObjects(); }");

        assertThat(fuzz(MAGE, MENDED, moves)).isZero();
        assertThat(out.toString()).contains("Not covered: Save: ");
    }

    @Test
    void aWaiverNeedsAKnownInvariantAndAReason() throws IOException {
        String waivers = "global func FuzzWaivers() { return [[\"%s\", STON, \"%s\"]]; }";

        assertThat(fuzz(BUGGY, script(waivers.formatted("restore", "statues stay grey"))))
                .isZero();
        assertThat(out.toString()).contains("Waived: restore", "statues stay grey");
        assertThat(fuzz(BUGGY, script(waivers.formatted("restore", "")))).isEqualTo(2);
        assertThat(fuzz(BUGGY, script(waivers.formatted("restor", "x")))).isEqualTo(2);
        assertThat(err.toString()).contains("Fuzz.c:2:", "needs a reason", "no invariant \"restor\"");
    }

    @Test
    void aMisspeltDeclarationIsRefused() throws IOException {
        assertThat(fuzz(MENDED, script("global func FuzzChekCap() {}"))).isEqualTo(2);
        assertThat(err.toString()).contains("FuzzChekCap", "FuzzCheck<Name>");
    }

    @Test
    void textFromScriptsStaysTextOnThePage() throws IOException {
        assertThat(fuzz(MENDED, script("global func FuzzCheckPage() { return \"</script><b>\"; }")))
                .isEqualTo(1);

        assertThat(Files.readString(folder.resolve("report.html")))
                .contains("\\u003c/script>")
                .doesNotContain("<b>");
    }

    @Test
    void badOptionsAreRefused() {
        assertThat(fuzz(MAGE, MENDED, "--actor", "NONE")).isEqualTo(2);
        assertThat(fuzz(MAGE, MENDED, "--spell", "NONE")).isEqualTo(2);
        assertThat(fuzz(MAGE, MENDED, "--seconds", 1)).isEqualTo(2);
        assertThat(err.toString()).contains("no definition NONE", "no spell NONE", "either --runs or --seconds");
    }
}
