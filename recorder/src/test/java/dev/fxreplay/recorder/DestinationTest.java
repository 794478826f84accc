package dev.fxreplay.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DestinationTest {
    @TempDir
    Path folder;

    @BeforeEach
    void resolveLinks() throws IOException {
        folder = folder.toRealPath();
    }

    private static int lastFrame(Path path) {
        try (Recording recording = Recording.open(path)) {
            return recording.lastFrame();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "a.fxr"})
    void overwritesOnlyWhenAsked(String name) {
        Path path = Skirmish.record(folder.resolve("new/" + name), 5);
        assertThatThrownBy(() -> Skirmish.record(path, 9)).hasMessageContaining("already exists");
        assertThat(lastFrame(path)).isEqualTo(5);
        Skirmish.record(Skirmish.recorder(path).overwrite(true), Skirmish.content(), 2);
        assertThat(lastFrame(path)).isEqualTo(2);
        assertThat(path.getParent().toFile().list()).containsExactly(name);
    }

    @Test
    void neverReplacesWhatIsNoRecording() throws IOException {
        Path script = Files.writeString(folder.resolve("spells.c"), "precious");
        for (Path path : List.of(script, folder, Files.createDirectory(folder.resolve("folder.fxr")))) {
            assertThatThrownBy(() -> Recorder.to(path).overwrite(true).start()).hasMessageContaining("left alone");
        }
        assertThat(script).hasContent("precious");
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "a.fxr"})
    void aStagedRecordingAppearsWholeOrNotAtAll(String name) {
        Path path = Skirmish.record(folder.resolve(name), 5);
        for (boolean finish : new boolean[] {false, true}) {
            try (Recorder recorder =
                    Recorder.to(path).overwrite(true).staged(true).start()) {
                Skirmish.play(Skirmish.start(Skirmish.content(), recorder), 9);
                assertThat(lastFrame(path)).isEqualTo(5);
                assertThat(folder.toFile().listFiles(file -> Recording.isRecording(file.toPath())))
                        .hasSize(1);
                if (finish) {
                    recorder.finish(Ending.STOPPED);
                }
            }
            assertThat(lastFrame(path)).isEqualTo(finish ? 9 : 5);
            assertThat(folder.toFile().list()).containsExactly(name);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "a.fxr"})
    void aSecondWriterIsRefused(String name) {
        Path path = folder.resolve(name);
        try (Recorder first = Skirmish.recorder(path).start()) {
            assertThatThrownBy(() -> Recorder.to(path).overwrite(true).start())
                    .hasMessageEndingWith("another recorder is writing it");
            Skirmish.play(Skirmish.start(Skirmish.content(), first), 3);
            first.finish(Ending.STOPPED);
        }
        assertThat(lastFrame(path)).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"journal", "a.fxr"})
    void forcingEachFrameLeavesItInTheFile(String name) {
        Path path = folder.resolve(name);
        try (Recorder recorder =
                Skirmish.recorder(path).durability(Durability.EVERY_FRAME).start()) {
            Skirmish.play(Skirmish.start(Skirmish.content(), recorder), 3);
            assertThat(Skirmish.events(path)).isEqualTo(Skirmish.events(3));
        }
    }

    @Test
    void copiesKeepEverythingAndFindTheSameContent() {
        Path original = Sampler.record(folder.resolve("a.fxr"), Detail.FULL);
        Path journal = folder.resolve("deep/down/journal");
        Path again = folder.resolve("again.fxr");
        try (Recording source = Recording.open(original)) {
            assertThat(Recorder.to(journal).copy(source)).isEqualTo(Sampler.FRAMES);
        }
        try (Recording source = Recording.open(journal)) {
            assertThat(source.header()).isEqualTo(Sampler.header(folder));
            Recorder.to(again).copy(source);
        }
        assertThat(again).hasSameBinaryContentAs(original);
    }

    @Test
    void contentMovesWithTheRecording() throws IOException {
        Sampler.record(folder.resolve("here/a.fxr"), Detail.FULL);
        Path there = Files.move(folder.resolve("here"), folder.resolve("there"));
        try (Recording recording = Recording.open(there.resolve("a.fxr"))) {
            assertThat(recording.header()).isEqualTo(Sampler.header(there));
        }
    }

    @Test
    @org.junit.jupiter.api.condition.DisabledOnOs(org.junit.jupiter.api.condition.OS.WINDOWS)
    void pathsAreRightThroughLinks() throws IOException {
        Path project =
                Files.createDirectories(folder.resolve("far/project/goldens")).getParent();
        Path link = Files.createSymbolicLink(folder.resolve("link"), project);
        assertThat(ContentFiles.relative(link.resolve("goldens"), link.resolve("a.c")))
                .isEqualTo("../a.c");
        assertThat(ContentFiles.relative(project.resolve("goldens"), link.resolve("a.c")))
                .isEqualTo("../a.c");
        assertThat(ContentFiles.relative(link.resolve("goldens"), project.resolve("a.c")))
                .isEqualTo("../a.c");
        assertThat(ContentFiles.resolve(link, ContentFiles.relative(link, folder.resolve("b.c"))))
                .isEqualTo(folder.resolve("b.c"));
        Path linked =
                Files.createSymbolicLink(project.resolve("linked"), Files.createDirectory(folder.resolve("packs")));
        assertThat(ContentFiles.relative(project.resolve("goldens"), linked.resolve("c.c")))
                .isEqualTo("../linked/c.c");
    }

    private Map<Path, String> listing() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path path : all.toList()) {
                files.put(path, Files.size(path) + " " + Files.getLastModifiedTime(path));
            }
        }
        return files;
    }

    @Test
    void readingChangesAndCreatesNothing() throws IOException {
        Path journal = Skirmish.record(folder.resolve("journal"), 5);
        Files.delete(journal.resolve(JournalReader.LOCK_FILE));
        Map<Path, String> before = listing();
        try (Recording recording = Recording.open(journal)) {
            assertThat(recording.isLive()).isFalse();
            assertThat(recording.follow(2)).hasSize(4);
        }
        assertThatThrownBy(() -> Recording.open(folder.resolve("missing"))).hasMessageEndingWith("no such recording");
        assertThatThrownBy(() -> Recording.open(folder)).hasMessageContaining("is not a journal");
        assertThat(listing()).isEqualTo(before);
    }
}
