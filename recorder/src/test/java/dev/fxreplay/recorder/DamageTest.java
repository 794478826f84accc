package dev.fxreplay.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamageTest {
    private static final int CHANGES = Integer.getInteger("fxreplay.changes", 400);
    private static final int LAST_FRAME = 14;

    @TempDir
    Path folder;

    private Path record(String name) {
        return Skirmish.recordWithSnapshots(folder.resolve(name), Skirmish.content(), LAST_FRAME, 5);
    }

    /** All that a recording says. Snapshots are left out where the checkpoints that find them may be gone. */
    private static List<Object> readAll(Path path, boolean snapshots) {
        try (Recording recording = Recording.open(path)) {
            List<Object> all = new ArrayList<>(List.of(recording.header(), recording.inputs()));
            recording.frames().forEach(frame -> all.add(frame.events()));
            recording.requireComplete();
            all.add(List.of(
                    recording.ending(),
                    recording.lastFrame(),
                    recording.frame(12).events()));
            all.add(snapshots ? recording.snapshotAtOrBefore(12) : null);
            return all;
        }
    }

    /** Changes single bytes and cuts the file short, each time from the sound file. Returns how many were refused. */
    private int maul(Path recording, Path file, int changes) throws IOException {
        boolean snapshots = !file.endsWith(JournalReader.CHECKPOINT_FILE);
        List<Object> expected = readAll(recording, snapshots);
        byte[] whole = Files.readAllBytes(file);
        // Nearly all of a queue file is zeros, so only the places next to other bytes are tried.
        int[] places = IntStream.range(0, Math.min(whole.length, 1 << 20))
                .filter(i -> IntStream.rangeClosed(Math.max(0, i - 8), i).anyMatch(j -> whole[j] != 0))
                .toArray();
        byte[] sound = Arrays.copyOf(whole, Math.min(whole.length, places[places.length - 1] + 64));
        Random random = new Random(11);
        int refused = 0;
        for (int i = 0; i < changes; i++) {
            int place = places[i < 60 ? i : i < 120 ? places.length - 120 + i : random.nextInt(places.length)];
            byte[] changed = Arrays.copyOf(sound, i % 4 == 3 ? place : sound.length);
            if (i % 4 != 3) {
                changed[place] ^= (byte) (i % 4 == 0 ? 1 << random.nextInt(8) : 1 + random.nextInt(255));
            }
            Files.write(file, changed);
            try {
                assertThat(readAll(recording, snapshots).equals(expected))
                        .as("change %d at byte %d", i, place)
                        .isTrue();
            } catch (RecordingException error) {
                assertThat(error).hasMessageStartingWith(recording + ": ");
                refused++;
            }
        }
        Files.write(file, sound);
        return refused;
    }

    @Test
    void anyChangeToAnArchiveIsRefused() throws IOException {
        Path archive = record("a.fxr");
        assertThat(maul(archive, archive, CHANGES)).isEqualTo(CHANGES);
    }

    @Test
    void aChangeToAJournalIsRefusedOrChangesNothing() throws IOException {
        Path journal = record("journal");
        assertThat(maul(journal, journal.resolve(JournalReader.QUEUE_FILE), CHANGES))
                .isGreaterThan(CHANGES / 2);
        assertThat(maul(journal, journal.resolve(JournalReader.CHECKPOINT_FILE), 60))
                .isZero();
    }

    private static void overwrite(Path file, long offset, int... bytes) throws IOException {
        try (RandomAccessFile out = new RandomAccessFile(file.toFile(), "rw")) {
            out.seek(offset);
            for (int value : bytes) {
                out.write(value);
            }
        }
    }

    /** Spoils the excerpt, or block, that follows frame 5. */
    @ParameterizedTest
    @CsvSource({
        "journal, 30, 1431655765, does not match its checksum",
        "journal,  0,          0, break off before their last checkpoint",
        "journal,  0, 1073741823, impossible length",
        "a.fxr,   12, 2147483647, a block's header does not match its checksum",
        "a.fxr,   80, 1431655765, a block does not match its checksum"
    })
    void damageNamesTheFrameAndCanBeSalvaged(String name, int offset, int word, String cause) throws IOException {
        Path path = record(name);
        try (Recording recording = Recording.open(path)) {
            Path file = recording.isArchive() ? path : path.resolve(JournalReader.QUEUE_FILE);
            overwrite(file, recording.checkpoints().get(0).offset() + offset, word, word >> 8, word >> 16, word >> 24);
        }
        Path saved = folder.resolve("saved.fxr");
        try (Recording recording = Recording.open(path)) {
            assertThatThrownBy(() -> Recorder.to(saved).copy(recording))
                    .hasMessageContainingAll("damaged at frame 6", cause, "fxreplay pack --salvage");
            assertThat(folder.toFile().list()).containsExactly(name);
            assertThat(Recorder.to(saved).salvage(recording)).isEqualTo(6);
        }
        assertThat(Skirmish.events(saved)).isEqualTo(Skirmish.events(5));
        try (Recording recording = Recording.open(saved)) {
            assertThat(recording.ending().reason()).isEqualTo(Ending.Reason.SALVAGED);
        }
    }

    @Test
    void anArchiveThatIsCutShortOpensUpToItsLastWholeFrame() throws IOException {
        Path archive = record("a.fxr");
        byte[] bytes = Files.readAllBytes(archive);
        Files.write(archive, Arrays.copyOf(bytes, bytes.length - 1));
        assertThat(Skirmish.events(archive)).isEqualTo(Skirmish.events(10));
        try (Recording recording = Recording.open(archive)) {
            assertThatThrownBy(recording::requireComplete).hasMessageContaining("its last whole frame is 10");
        }
    }

    @ParameterizedTest
    @CsvSource({"'', is empty", "hello, is not an fxreplay archive", "version https://git-lfs.github.com, git lfs pull"
    })
    void otherFilesAreNamedForWhatTheyAre(String text, String message) throws IOException {
        Path path = Files.writeString(folder.resolve("a.fxr"), text);
        assertThatThrownBy(() -> Recording.open(path)).hasMessageContaining(message);
    }
}
