package dev.fxreplay.replayer.golden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest {
    @TempDir
    Path folder;

    private Path file(String name, int bytes) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.write(folder.resolve(name), new byte[bytes]);
    }

    @Test
    void findsRecordingsAtAnyDepthOnceEach() throws IOException {
        Path first = file("a b/deep/ONE.FXR", 1);
        Path journal = file("b/19700101F.cq4", 1).getParent();
        Path last = file("c.fxr", 0);
        file("spell.c", 1);
        file("._c.fxr", 1);
        file("target/" + Corpus.CANDIDATES + "/c.fxr", 1);

        assertThat(Corpus.of(last, folder).recordings()).containsExactly(first, journal, last);
    }

    @Test
    void refusesAnEmptyOrMissingFolderEvenBesideAFullOne() throws IOException {
        Path full = file("full/a.fxr", 1).getParent();
        Path empty = file("empty/readme.txt", 1).getParent();

        assertThatThrownBy(() -> Corpus.of(full, empty)).hasMessageContaining("holds no recordings");
        assertThatThrownBy(() -> Corpus.of(full, folder.resolve("gone"))).hasMessageContaining("no such");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 150})
    void shardsCoverEachRecordingOnceAndAreEven(int shards) throws IOException {
        Random random = new Random(1);
        for (int i = 0; i < 101; i++) {
            file(i % 3 + "/" + i + ".fxr", 100 * random.nextInt(50));
        }
        Corpus corpus = Corpus.of(folder);
        List<Path> all = new ArrayList<>();
        List<Long> bytes = new ArrayList<>();

        for (int i = 1; i <= shards; i++) {
            List<Path> part = corpus.shard(new Shard(i, shards)).recordings();
            assertThat(part.size()).isBetween(101 / shards, 101 / shards + 1);
            all.addAll(part);
            bytes.add(part.stream().mapToLong(path -> path.toFile().length()).sum());
        }

        assertThat(all).containsExactlyInAnyOrderElementsOf(corpus.recordings());
        bytes.sort(null);
        assertThat(bytes.get(shards - 1) - bytes.get(0)).isLessThan(5000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/4", "5/4", "1/0", "2", "a/b", "-1/4", "1/99999999999"})
    void refusesAShardThatDoesNotExist(String text) {
        assertThatThrownBy(() -> Shard.parse(text)).isInstanceOf(BadInputException.class);
    }
}
