package dev.fxreplay.replayer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.report.Cause;
import dev.fxreplay.replayer.report.Explanation;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.ScriptExcerpt;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContentFinderTest {
    private static final String SCRIPT = """
            #strict 2
            static total;
            func Initialize() { AddEffect("Count", 0, 1, 5); }
            global func FxCountTimer() {
                total += 3;
            }
            """;

    @TempDir
    Path folder;

    private Path script;
    private Path recording;

    @BeforeEach
    void record() throws IOException {
        script = Files.createDirectories(folder.resolve("my game/scripts")).resolve("Count.c");
        recording = folder.resolve("my game/count.fxr");
        Files.writeString(script, SCRIPT);
        MatchRecorder.of(MatchContent.load(script)).record(recording, List.of(), 20);
    }

    @Test
    void aMovedFolderWithOtherLineEndsStillVerifies() throws IOException {
        Files.writeString(script, SCRIPT.replace("\n", "\r\n"));
        Path moved = Files.move(folder.resolve("my game"), folder.resolve("elsewhere"));

        Report report = Verifier.verify(moved.resolve("count.fxr"));

        assertThat(report.passed()).isTrue();
        assertThat(report.changes()).isEmpty();
    }

    @Test
    void aCommentBreaksNothingAndIsReported() throws IOException {
        Files.writeString(script, "// Counts.\n" + SCRIPT);

        Report report = Verifier.verify(recording);

        assertThat(report.passed()).isTrue();
        assertThat(report.text()).contains("Count.c changed");
    }

    @Test
    void aChangedScriptIsNamedAndQuotedFromBothSides() throws IOException {
        Files.writeString(script, "// Counts.\n" + SCRIPT.replace("+= 3", "+= 4"));

        Report report = Verifier.verify(recording);

        assertThat(report.causes())
                .extracting(Explanation::cause)
                .containsExactly(Cause.ARITHMETIC, Cause.CONTENT_DIFFERS);
        assertThat(report.text()).contains("Count.c changed", "- Count.c:5  total += 3;", "+ Count.c:6  total += 4;");
        assertThat(Verifier.verify(recording, new ContentFinder().embedded()).passed())
                .isTrue();
    }

    @Test
    void theEditNearestToTheDivergenceComesFirst() throws IOException {
        Files.writeString(
                script, SCRIPT.replace("static total;", "static total, unused;").replace("+= 3;", "+= 3;\nreturn 7;"));

        ScriptExcerpt scripts = Verifier.verify(recording).context().scripts();

        assertThat(scripts.editCount()).isEqualTo(2);
        assertThat(scripts.edits().get(0).second()).containsExactly(new ScriptExcerpt.Line("Count.c", 6, "return 7;"));
    }

    @Test
    void missingContentIsAnErrorThoughTheRecordingCarriesIt() throws IOException {
        Path renamed = Files.move(script, script.resolveSibling("Renamed.c"));

        assertThatThrownBy(() -> Verifier.verify(recording))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("Count.c is missing")
                .hasMessageContaining("--embedded");
        Report report = Verifier.verify(recording, new ContentFinder().using(List.of(renamed)));
        assertThat(report.passed()).isTrue();
        assertThat(report.changes()).isEmpty();
    }

    @Test
    void aSyntaxErrorIsReportedWithItsPlace() throws IOException {
        Files.writeString(script, SCRIPT.replace("+= 3;", "+= ;"));

        assertThatThrownBy(() -> Verifier.verify(recording))
                .isInstanceOf(BrokenContentException.class)
                .hasMessageContaining("Count.c:5:");
    }

    @Test
    void theSpellingOfAPathLeavesNoTraceInTheRecording() throws IOException {
        Path again = recording.resolveSibling("again.fxr");
        MatchRecorder.of(MatchContent.load(script.resolveSibling("../scripts/./Count.c")))
                .record(again, List.of(), 20);

        assertThat(again).hasSameBinaryContentAs(recording);
    }

    @Test
    void oneFinderLoadsASetOfFilesOnce() {
        ContentFinder finder = new ContentFinder();
        try (Recording one = Recording.open(recording);
                Recording other = Recording.open(recording)) {
            assertThat(finder.find(one)).isSameAs(finder.find(other));
        }
    }

    @Test
    void aRecordingLoadsNoJarByItself() throws IOException {
        Path jar = Files.createFile(folder.resolve("Spells.JAR"));
        Path withJar = folder.resolve("jar.fxr");
        Header header = Header.of(Settings.DEFAULT, ContentFiles.of(jar));
        try (Recorder recorder = Recorder.to(withJar).header(header).start()) {
            World.builder(Content.of()).sink(recorder).start().step();
            recorder.finish(Ending.STOPPED);
        }

        assertThatThrownBy(() -> Verifier.verify(withJar)).hasMessageContaining("add --content " + jar);
    }
}
