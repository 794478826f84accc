package dev.fxreplay.cli.peer;

import static dev.fxreplay.cli.Outcome.run;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.cli.Main;
import dev.fxreplay.cli.Outcome;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Whole matches on loopback. Peers are threads, but for those that get killed. */
@Timeout(300)
class PeerCommandTest {
    private static final Path EXAMPLE = Outcome.EXAMPLES.resolve("lockstep");
    private static final List<Object> PATIENT = List.of("--timeout", 120);

    private final ExecutorService threads = Executors.newCachedThreadPool();

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        threads.shutdownNow();
    }

    private List<String> words(String name, Object... more) {
        return Outcome.flatten(
                "peer",
                EXAMPLE.resolve("Knight.c4d"),
                EXAMPLE.resolve("spells.c"),
                "--match",
                EXAMPLE.resolve("arena.match"),
                "--name",
                name,
                "--record",
                folder.resolve(name),
                List.of(more));
    }

    private List<Object> hosting() {
        return List.of("--host", 0, "--port-file", folder.resolve("port"));
    }

    private Future<Outcome> peer(String name, Object... more) {
        return threads.submit(() -> run(words(name, more)));
    }

    private Process process(String name, Object... more) throws IOException {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        return new ProcessBuilder(Outcome.flatten(
                        java,
                        Recorder.JOURNAL_FLAGS,
                        "-XX:TieredStopAtLevel=1",
                        "-Dchronicle.analytics.disable=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        words(name, more)))
                .redirectOutput(Redirect.DISCARD)
                .redirectError(folder.resolve(name + ".err").toFile())
                .start();
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(10);
        }
    }

    private int port() throws Exception {
        Path file = folder.resolve("port");
        await(() -> Files.exists(file) && Files.readString(file).endsWith("\n"));
        return Integer.parseInt(Files.readString(file).strip());
    }

    private void killOncePlaying(Process process, String name) throws Exception {
        try {
            await(() -> !process.isAlive()
                    || Files.readString(folder.resolve(name + ".err")).contains("takes part"));
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    private void assertReplays(String name) {
        run("verify", folder.resolve(name)).expect(0);
    }

    @Test
    void peersWithASecretPlayOneMatchWhileStrangersAreRefused() throws Exception {
        List<Object> secret =
                List.of("--secret-file", Files.writeString(folder.resolve("s"), "correct horse battery\r\n"));
        Future<Outcome> ann = peer("ann", hosting(), secret, PATIENT, "--inputs", EXAMPLE.resolve("ann.match"));
        try (Socket garbage = new Socket(InetAddress.getLoopbackAddress(), port());
                Socket malformed = new Socket(InetAddress.getLoopbackAddress(), port())) {
            garbage.getOutputStream().write("GET / HTTP/1.1\r\n\r\n".getBytes(US_ASCII));
            Seal seal = new Seal(malformed, "correct horse battery", false);
            seal.write(new byte[] {-1, -1, -1});
            seal.flush();
        }
        Outcome eve = peer("eve", "--join", port(), PATIENT).get().expect(2);
        Outcome old = peer("old", "--join", port(), secret, PATIENT, "--rules", "legacyclonk")
                .get()
                .expect(2);
        Outcome bob = peer("bob", "--join", port(), secret, PATIENT, "--inputs", EXAMPLE.resolve("cat.match"))
                .get()
                .expect(0);

        assertThat(eve.err()).contains("the host does not have the same secret");
        assertThat(old.err()).contains("rules: the host has manual, old has legacyclonk");
        assertThat(folder.resolve("old")).doesNotExist();
        assertThat(bob.err()).contains("all peers agree up to frame 200");
        assertThat(ann.get().expect(0).err())
                .contains("does not speak this version", "sent a malformed message", "does not have the same secret");
        run("diff", folder.resolve("ann"), folder.resolve("bob")).expect(0);
        assertThat(run("log", folder.resolve("bob"), "--kind", "input").out()).contains("Frost", "Flame");
        assertReplays("ann");
    }

    @Test
    void aLateJoinerStartsFromASnapshot() throws Exception {
        Future<Outcome> ann = peer(
                "ann",
                hosting(),
                PATIENT,
                "--peers",
                1,
                "--fps",
                100,
                "--frames",
                1_000_000,
                "--inputs",
                EXAMPLE.resolve("ann.match"));
        await(() -> framesIn("ann") > 12);
        Future<Outcome> bob = peer("bob", "--join", port(), PATIENT);
        await(() -> framesIn("bob") > 20);
        ann.cancel(true);

        assertThat(bob.get().err()).contains("Stopped after frame");
        try (Recording journal = Recording.open(folder.resolve("bob"))) {
            assertThat(journal.firstFrame()).isGreaterThan(12);
        }
        assertReplays("bob");
        run("conform", folder.resolve("bob")).expect(0);
    }

    private int framesIn(String name) {
        try (Recording journal = Recording.open(folder.resolve(name))) {
            return journal.lastFrame() + 1 - journal.firstFrame();
        } catch (BadInputException notYet) {
            return 0;
        }
    }

    @Test
    void aJoinerLeavesAtItsLastFrame() throws Exception {
        Future<Outcome> ann = peer("ann", hosting(), PATIENT);

        assertThat(peer("bob", "--join", port(), PATIENT, "--frames", 30)
                        .get()
                        .expect(0)
                        .err())
                .contains("Left the match after frame 30");
        assertThat(ann.get().expect(0).err()).contains("going on without bob, who left");
    }

    @Test
    void theOthersGoOnWithoutAKilledPeer() throws Exception {
        Future<Outcome> ann = peer("ann", hosting(), PATIENT, "--peers", 3);
        Future<Outcome> bob = peer("bob", "--join", port(), PATIENT);
        killOncePlaying(process("cat", "--join", port(), PATIENT, "--fps", 2), "cat");

        assertThat(ann.get().expect(0).err()).contains("going on without cat, who closed the connection");
        assertThat(bob.get().expect(0).err()).contains("going on without cat, who closed the connection");
        run("diff", folder.resolve("ann"), folder.resolve("bob")).expect(0);
        assertReplays("bob");
    }

    @Test
    void aKilledHostStopsTheMatchWithAReadableJournal() throws Exception {
        Process host = process("ann", hosting(), PATIENT, "--fps", 2);
        Future<Outcome> bob = peer("bob", "--join", port(), PATIENT);
        await(() -> Files.exists(folder.resolve("bob")) || !host.isAlive());
        killOncePlaying(host, "ann");

        assertThat(bob.get().expect(2).err()).contains("the host closed the connection");
        try (Recording journal = Recording.open(folder.resolve("bob"))) {
            assertThat(journal.ending().message()).contains("the host closed the connection");
        }
    }

    @Test
    void theHostGoesOnWithoutASilentPeer() throws Exception {
        Future<Outcome> ann = peer("ann", hosting(), "--timeout", 3);
        try (SilentRelay relay = new SilentRelay(port(), 3000)) {
            Outcome bob = peer("bob", "--join", relay.port(), PATIENT).get();

            assertThat(bob.expect(2).err()).contains("Dropped after frame", "bob fell silent");
        }
        assertThat(ann.get().expect(0).err()).contains("going on without bob, who fell silent", "up to frame 200");
        assertReplays("ann");
        assertReplays("bob");
    }

    @Test
    void anInputThatTheMatchDoesNotListIsRefusedBeforeConnecting() throws IOException {
        Path inputs = Files.writeString(folder.resolve("own.match"), "5 call world eval \"GameOver()\"\n");

        assertThat(run(words("eve", hosting(), "--inputs", inputs)).expect(2).err())
                .contains("the match does not allow Call:eval:(text)");
        assertThat(folder.resolve("port")).doesNotExist();
    }

    @Test
    void theDemoNamesTheFaultyProcess() {
        assertThat(run("demo", "lockstep", "--out", folder).expect(0).out())
                .contains("Desync in frame 84: cat is the odd one out; ann, bob agree", "Ward.Damage");
        assertThat(run("diff", folder.resolve("bob.journal"), folder.resolve("cat.journal"))
                        .expect(1)
                        .out())
                .contains("frame 84");
    }
}
