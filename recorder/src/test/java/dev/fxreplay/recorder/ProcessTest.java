package dev.fxreplay.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What takes a recorder in a process of its own. */
class ProcessTest {
    private static final int KILLS = Integer.getInteger("fxreplay.kills", 3);

    @TempDir
    Path folder;

    @Test
    void aKilledRecorderLosesNoFinishedFrame() throws Exception {
        Random random = new Random(5);
        for (int kill = 0; kill < KILLS; kill++) {
            Path journal = folder.resolve("journal" + kill);
            Process process = RecordingProcess.start(RecordingProcess.java(), 1_000_000, journal);
            int reported;
            try (BufferedReader frames = process.inputReader(UTF_8)) {
                reported = Integer.parseInt(frames.readLine());
                assertThatThrownBy(() -> Recorder.to(journal).overwrite(true).start())
                        .hasMessageEndingWith("another recorder is writing it");
                TimeUnit.MICROSECONDS.sleep(random.nextInt(250_000));
                // Through the handle, so that the pipe stays open for the last lines.
                process.toHandle().destroyForcibly();
                process.waitFor();
                reported += (int) frames.lines().count();
            } finally {
                process.destroyForcibly();
            }
            try (Recording recording = Recording.open(journal)) {
                int last = recording.lastFrame();
                assertThat(last).isBetween(reported, reported + 1);
                assertThatThrownBy(recording::requireComplete)
                        .hasMessageContaining("it has no end mark, and its last whole frame is " + last);
                assertThat(Skirmish.verify(recording, Skirmish.content()).framesMatched())
                        .isEqualTo(last + 1);
                assertThat(recording.follow(last)).hasSize(1);
            }
            Skirmish.record(Skirmish.recorder(journal).overwrite(true), Skirmish.content(), 0);
        }
    }

    @Test
    void withoutTheFlagsAJournalNamesThemAndAnArchiveLoadsNoChronicle() throws Exception {
        List<String> java = List.of(RecordingProcess.launcher(System.getProperty("java.home")), "-verbose:class");
        Process process = RecordingProcess.start(java, 3, folder.resolve("a.fxr"), folder.resolve("journal"));
        assertThat(RecordingProcess.output(process, 2))
                .contains(String.join(" ", Recorder.JOURNAL_FLAGS), "dev.fxreplay.recorder.ArchiveWriter")
                .doesNotContain("] net.openhft", "] com.google.protobuf");
        assertThat(folder.toFile().list()).containsExactly("a.fxr");
    }

    private void assertSameBytes(List<String> java) throws Exception {
        Process ours = RecordingProcess.start(
                RecordingProcess.java(), 60, folder.resolve("a/journal"), folder.resolve("a/match.fxr"));
        Process theirs = RecordingProcess.start(java, 60, folder.resolve("b/journal"), folder.resolve("b/match.fxr"));
        RecordingProcess.output(ours, 0);
        RecordingProcess.output(theirs, 0);
        for (String file : List.of("match.fxr", "journal/" + JournalReader.QUEUE_FILE, "journal/checkpoints")) {
            assertThat(Files.mismatch(folder.resolve("a/" + file), folder.resolve("b/" + file)))
                    .as(file)
                    .isEqualTo(-1);
        }
    }

    @Test
    void interpreterLocaleAndTimeZoneChangeNoByte() throws Exception {
        assertSameBytes(RecordingProcess.java(
                "-Xint",
                "-Duser.language=tr",
                "-Duser.country=TR",
                "-Duser.timezone=America/St_Johns",
                "-Dfile.encoding=ISO-8859-9"));
    }

    @Test
    @EnabledIfSystemProperty(named = "fxreplay.otherJdk", matches = ".+", disabledReason = "needs a second JDK's home")
    void anotherJdkChangesNoByte() throws Exception {
        List<String> java = RecordingProcess.java();
        java.set(0, RecordingProcess.launcher(System.getProperty("fxreplay.otherJdk")));
        assertSameBytes(java);
    }

    /** A limit on the size of files stands in for a full disk, which only root could set up. */
    @ParameterizedTest
    @CsvSource({"a.fxr, 1500", "journal, 12000"})
    @EnabledOnOs(OS.LINUX)
    void aFailedWriteIsAnErrorThatNamesTheFrame(String name, int kibibytes) throws Exception {
        List<String> java = new ArrayList<>(List.of("bash", "-c", "ulimit -f " + kibibytes + " && exec \"$@\"", "-"));
        java.addAll(RecordingProcess.java());
        Path path = folder.resolve(name);
        assertThat(RecordingProcess.output(RecordingProcess.start(java, 1_000_000, path), 2))
                .containsPattern(name + ": cannot write frame \\d+: ");
        try (Recording recording = Recording.open(path)) {
            assertThat(recording.isComplete()).isFalse();
            assertThat(recording.lastFrame()).isGreaterThan(100);
        }
    }
}
