package dev.fxreplay.cli;

import static dev.fxreplay.cli.Outcome.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds the C example with each of its mistakes. Skipped where there is no C compiler. */
class ForeignEngineTest {
    private static final Path EXAMPLE = Outcome.EXAMPLES.resolve("trace");
    private static final List<Object> CONTENT =
            List.of("--content", EXAMPLE.resolve("Knight.c4d"), "--content", EXAMPLE.resolve("spells.c"));

    @TempDir
    Path folder;

    private Path trace(String mistake) throws IOException, InterruptedException {
        Path engine = folder.resolve(mistake);
        Path trace = folder.resolve(mistake + ".jsonl");
        Process compiler;
        try {
            compiler = new ProcessBuilder(Outcome.flatten(
                            "cc", "-std=c99", "-DMISTAKE=" + mistake, "-o", engine, EXAMPLE.resolve("engine.c")))
                    .redirectError(Redirect.INHERIT)
                    .start();
        } catch (IOException missing) {
            return abort("there is no C compiler named cc");
        }
        assertThat(compiler.waitFor()).isZero();
        assertThat(new ProcessBuilder(engine.toString())
                        .redirectOutput(trace.toFile())
                        .start()
                        .waitFor())
                .isZero();
        return trace;
    }

    @Test
    void theFaithfulBuildKeepsTheRulesAndMatchesOurSimulation() throws Exception {
        Path good = trace("NONE");

        assertThat(run("conform", good).expect(0).out()).contains("no effect rule is broken (31 frames");
        run("conform", good, CONTENT).expect(0);
    }

    @ParameterizedTest
    @CsvSource({
        "DEATH_BOTTOM_UP, death, 27",
        "REFUSAL_LOSES_SLOT, suspension, 16",
        "REFUSAL_LOSES_WRITES, variables, 16",
        "BATCHED_TIMERS, pairing, 10",
        "LATE_STOP, suspension, 10",
        "WRONG_TWIN, removal, 10",
        "EARLY_SWEEP, numbering, 20"
    })
    void theRulesAloneCatchEachPortingMistake(String mistake, String rule, int frame) throws Exception {
        assertThat(run("conform", trace(mistake)).expect(1).out())
                .contains("frame " + frame + ", object #1", "rule (" + rule + ")");
    }

    @Test
    void diffAndSimulationFindAFaultThatBreaksNoRule() throws Exception {
        Path rounding = trace("ROUNDING");
        Path good = folder.resolve("good.fxr");
        Path bad = folder.resolve("bad.fxr");
        Path page = folder.resolve("diff.html");
        run("import", trace("NONE"), good).expect(0);
        run("import", rounding, bad).expect(0);

        run("conform", rounding).expect(0);
        assertThat(run("diff", good, bad, "--html", page).expect(1).out())
                .contains("frame 5", "Shield.Damage", "-500", "-501");
        assertThat(page).isNotEmptyFile();
        assertThat(run("show", good, "--frame", 12).expect(0).out()).contains("Curse", "Poison", "Shield");
        assertThat(run("conform", rounding, CONTENT).expect(1).out()).contains("frame 5", "-500", "-501");
    }
}
