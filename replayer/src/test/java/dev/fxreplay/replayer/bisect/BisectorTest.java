package dev.fxreplay.replayer.bisect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.bisect.Bisection.Verdict;
import dev.fxreplay.replayer.bisect.Trial.Outcome;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whole bisections, with real repositories, builds and JVMs. */
class BisectorTest {
    @TempDir
    Path folder;

    private static String script(int step) {
        return """
                #strict 2
                static total;
                func Initialize() { AddEffect("Count", 0, 1, 5); }
                global func FxCountTimer() { total += %d; }
                """.formatted(step);
    }

    private static String pack(int value) {
        return """
                public class Spells implements dev.fxreplay.sim.ContentPack {
                    public void addTo(dev.fxreplay.sim.Content.Builder content) {
                        content.onStart(world -> world.log("power %d"));
                    }
                }
                """.formatted(value);
    }

    private Path record(MatchContent content) {
        Path recording = folder.resolve("match.fxr");
        MatchRecorder.of(content).record(recording, List.of(), 20);
        return recording;
    }

    @Test
    void findsThePlantedCommitAmong64InSevenBuildsAndLeavesTheCheckoutAlone() throws Exception {
        Repository repository = new Repository(folder.resolve("my game"));
        String good = repository.commit("Start", "spells/count.c", script(1));
        Path recording = record(MatchContent.load(List.of(repository.root.resolve("spells/count.c"))));
        String planted = null;
        for (int i = 1; i <= 64; i++) {
            String text = script(i < 41 ? 1 : 2) + "// " + i + (i == 32 ? "\nfunc Broken( {" : "");
            String commit = repository.commit("Change " + i, "spells/count.c", text);
            planted = i == 41 ? commit : planted;
        }
        repository.write("spells/count.c", "unsaved work");
        Map<Path, String> before = repository.fingerprint();

        Bisection found = Bisector.of(recording).commits(good, "HEAD");

        assertThat(found.culprit().orElseThrow().id()).isEqualTo(planted);
        assertThat(found.trials()).hasSizeLessThanOrEqualTo(7);
        assertThat(found.trials()).extracting(Trial::outcome).containsOnlyOnce(Outcome.SKIPPED);
        assertThat(found.text()).contains("Change 41", "frame 5", "Count.Timer", "count.c:4");
        assertThat(found.json().at("/culprit/id").asText()).isEqualTo(planted);
        assertThat(repository.fingerprint()).isEqualTo(before);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the build command is for sh")
    void buildsAJarAtEachCommitAndSkipsOneThatDoesNotCompile() throws Exception {
        Repository repository = new Repository(folder.resolve("game"));
        repository.commit("List", "out/META-INF/services/" + ContentPack.class.getName(), "Spells");
        String good = repository.commit("Start", "Spells.java", pack(1));
        String planted = repository.commit("Strengthen", "Spells.java", pack(2));
        repository.commit("Break", "Spells.java", "not Java");
        repository.commit("Mend", "Spells.java", pack(2));
        Path recording = record(MatchContent.of(
                Content.builder().onStart(world -> world.log("power 1")).build()));
        Path tools = Path.of(System.getProperty("java.home"), "bin");
        Path simulator = Path.of(ContentPack.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());

        Bisection found = Bisector.of(recording)
                .content(List.of(repository.root.resolve("spells.jar")))
                .buildCommand("'%s/javac' -cp '%s' -d out Spells.java && '%s/jar' cf spells.jar -C out ."
                        .formatted(tools, simulator, tools))
                .commits(good, "main");

        assertThat(found.culprit().orElseThrow().id()).isEqualTo(planted);
        assertThat(found.trials().get(0).detail()).contains("exit code 1", "not Java");
        assertThat(found.text()).contains("power 1", "power 2");
        assertThat(repository.root.resolve("spells.jar")).doesNotExist();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the build command is for sh")
    void endsABuildThatHangs() throws Exception {
        Repository repository = new Repository(folder.resolve("game"));
        String good = repository.commit("Start", "count.c", script(1));
        Path recording = record(MatchContent.load(List.of(repository.root.resolve("count.c"))));
        repository.commit("Change", "count.c", script(2));

        Bisection found = Bisector.of(recording)
                .buildCommand("sleep 600")
                .timeLimit(Duration.ofMillis(50))
                .commits(good, "HEAD");

        assertThat(found.verdict()).isEqualTo(Verdict.UNDECIDED);
        assertThat(found.text()).contains("the build ran out of time");
    }

    @Test
    void searchesAListOfFilesAndFolders() throws Exception {
        Path recording = record(MatchContent.load(List.of(Files.writeString(folder.resolve("count.c"), script(1)))));
        Path monday = Files.writeString(folder.resolve("monday.c"), script(1));
        Path tuesday = Files.createDirectory(folder.resolve("tuesday"));
        Files.writeString(tuesday.resolve("count.c"), script(3));

        Bisection found = Bisector.of(recording).builds(List.of(monday, tuesday));

        assertThat(found.culprit().orElseThrow().id()).isEqualTo(tuesday.toString());
    }

    @Test
    void refusesADamagedRecordingBeforeAnyBuild() throws Exception {
        Path recording = Files.writeString(folder.resolve("match.fxr"), "no recording");

        assertThatThrownBy(() -> Bisector.of(recording).commits("a", "b"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("match.fxr");
    }
}
