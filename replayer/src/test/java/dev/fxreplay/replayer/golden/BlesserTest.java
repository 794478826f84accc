package dev.fxreplay.replayer.golden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.golden.Blessing.Status;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BlesserTest {
    private static final List<Input> INPUTS = List.of(Game.adding(2, "Drain", 3), Game.adding(20, "Glow", 2));

    @TempDir
    Path folder;

    private Game game;
    private Path golden;
    private byte[] original;

    @BeforeEach
    void recordGolden() throws IOException {
        game = new Game(folder);
        golden = game.goldens.resolve("drain.fxr");
        game.recorder().record(golden, INPUTS, 30);
        original = Files.readAllBytes(golden);
    }

    private static Blesser blesser() {
        return new Blesser(new ContentFinder());
    }

    @Test
    void leavesAPassingGoldenAlone() throws IOException {
        game.change("static", "// A comment.\nstatic");

        assertThat(blesser().bless(golden).status()).isEqualTo(Status.UNCHANGED);
        assertThat(golden).hasBinaryContent(original);
    }

    @ParameterizedTest
    @CsvSource({"archive.fxr,false", "compact.fxr,true", "journal,false"})
    void recordsAgainInTheSameFormAndDetail(String name, boolean compact) throws IOException {
        Path path = game.goldens.resolve(name);
        Settings settings = Settings.DEFAULT.withSeed(7);
        game.recorder().settings(settings).compact(compact).record(path, INPUTS, 30);
        game.change("-= 3", "-= 4");

        Blessing blessing = blesser().bless(path);

        assertThat(blessing.summary()).contains("blessed", "Diverged at frame 4", "ends in another state");
        assertThat(Verifier.verify(path).passed()).isTrue();
        try (Recording blessed = Recording.open(path)) {
            assertThat(blessed.inputs()).isEqualTo(INPUTS);
            assertThat(blessed.header().settings()).isEqualTo(settings);
            assertThat(blessed.header().detail().name()).isEqualTo(compact ? "COMPACT" : "FULL");
        }
        assertThat(game.goldens.toFile().list()).containsExactlyInAnyOrder("drain.fxr", name);
    }

    @Test
    void pointsAGoldenAtContentThatHasMoved() throws IOException {
        Path moved = Files.move(game.script, folder.resolve("magic.c"));

        Blessing blessing = new Blesser(new ContentFinder().using(List.of(moved))).bless(golden);

        assertThat(blessing.summary()).contains("blessed", "Only the path");
        assertThat(Verifier.verify(golden).passed()).isTrue();
    }

    @Test
    void aDryRunWritesNothing() throws IOException {
        game.change("-= 3", "-= 4");

        assertThat(blesser().dryRun(true).bless(golden).status()).isEqualTo(Status.WOULD_BLESS);
        assertThat(golden).hasBinaryContent(original);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "FatalError(\"oops\");|new script errors",
                "while (true) {}|now aborted in frame 4",
                "GameOver();|inputs after frame 4 would be lost: 1 of 2"
            })
    void needsForceForWhatLooksLikeAnAccident(String statement, String objection) throws IOException {
        game.change("mana -= 3;", statement);

        Blessing refused = blesser().bless(golden);

        assertThat(refused.status()).isEqualTo(Status.REFUSED);
        assertThat(refused.summary()).contains(objection);
        assertThat(golden).hasBinaryContent(original);
        assertThat(blesser().force(true).bless(golden).status()).isEqualTo(Status.BLESSED);
        assertThat(Verifier.verify(golden).passed()).isTrue();
    }

    @Test
    void goesOnAfterTheGameIsOverIfTheGoldenDid() throws IOException {
        game.change("mana = 100;", "GameOver();");
        game.recorder().overwrite(true).record(golden, world -> {
            world.play(INPUTS, 30);
            world.runTo(19);
            world.submit(INPUTS.get(1));
            world.runTo(30);
        });
        game.change("+= 5", "+= 6");

        assertThat(blesser().bless(golden).status()).isEqualTo(Status.BLESSED);
        try (Recording blessed = Recording.open(golden)) {
            assertThat(blessed.inputs()).isEqualTo(INPUTS);
            assertThat(blessed.lastFrame()).isEqualTo(30);
        }
    }

    @Test
    void notEvenForceBlessesATruncatedGoldenOrBrokenContent() throws IOException {
        Path cut = Files.write(game.goldens.resolve("cut.fxr"), Arrays.copyOf(original, original.length - 9));
        assertThat(blesser().force(true).bless(cut).status()).isEqualTo(Status.UNUSABLE);

        game.change("mana -= 3;", "mana -= (;");
        assertThat(blesser().force(true).bless(golden).summary()).contains("unusable", "spells.c:4");
        assertThat(golden).hasBinaryContent(original);
    }

    @Test
    void neverBlessesAMatchThatDoesNotRepeatItself() throws IOException {
        AtomicInteger runs = new AtomicInteger();
        Content content = Content.builder()
                .onStart(world -> world.log("run " + runs.incrementAndGet()))
                .build();
        MatchRecorder.of(content).overwrite(true).record(golden, List.of(), 3);

        Blessing blessing =
                new Blesser(new ContentFinder().using(content)).force(true).bless(golden);

        assertThat(blessing.summary()).contains("unusable", "synctest");
    }

    @Test
    void neverBlessesAJarWhoseFirstRunDiffersFromTheRest() throws IOException {
        Path source = Files.writeString(folder.resolve("Once.java"), """
                public class Once implements dev.fxreplay.sim.ContentPack {
                    int runs;
                    public void addTo(dev.fxreplay.sim.Content.Builder content) {
                        content.onStart(world -> world.log(runs++ == 0 ? "first" : "later"));
                    }
                }
                """);
        ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString());
        Path jar = folder.resolve("once.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("Once.class"));
            Files.copy(folder.resolve("Once.class"), out);
            out.putNextEntry(new JarEntry("META-INF/services/" + ContentPack.class.getName()));
            out.write("Once".getBytes(StandardCharsets.UTF_8));
        }
        MatchRecorder.of(Content.of()).overwrite(true).record(golden, List.of(), 3);

        Blessing blessing =
                new Blesser(new ContentFinder().using(List.of(jar))).force(true).bless(golden);

        assertThat(blessing.summary()).contains("unusable", "synctest");
    }

    @Test
    void acceptsACandidateFromAnotherFolderWithItsContentPathsRight() throws IOException {
        Path candidate = folder.resolve("target/deep/down/drain.fxr");
        game.change("-= 3", "-= 4");
        blesser().recordAgain(golden, candidate);
        Path fresh = game.goldens.resolve("new/drain.fxr");

        assertThat(blesser().accept(golden, candidate).status()).isEqualTo(Status.BLESSED);
        assertThat(blesser().accept(fresh, candidate).summary()).contains("It is new");
        assertThat(List.of(golden, fresh))
                .allMatch(path -> Verifier.verify(path).passed());
    }

    @Test
    void transcriptsDifferOnlyWhereBehaviourDoes() throws IOException {
        List<String> before = new ArrayList<>();
        Transcript.write(golden, before::add);
        game.change("static", "// A comment.\nstatic");
        game.change("+= 5", "+= 6");
        blesser().bless(golden);
        Files.delete(game.script);

        List<String> after = new ArrayList<>();
        Transcript.write(golden, after::add);

        after.removeAll(before);
        assertThat(after).hasSize(6).allMatch(line -> line.contains("static.heat") || line.startsWith("hash"));
    }
}
