package dev.fxreplay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RehearsalTest {
    /** The launcher hides the rehearsal's output, so a mistake in its script would only make starts slower. */
    @Test
    void itsScenarioRunsWithoutAnError(@TempDir Path folder) throws IOException {
        Outcome outcome = Outcome.run("run", Rehearsal.writeScenario(folder), "--frames", 40);

        assertThat(outcome.err()).isEmpty();
        assertThat(outcome.out()).contains("ACTR").endsWith("removed\n");
    }
}
