package dev.fxreplay.cli.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fxreplay.cli.Main;
import dev.fxreplay.cli.Subcommand;
import dev.fxreplay.replayer.process.ChildJvm;
import dev.fxreplay.replayer.process.Finished;
import dev.fxreplay.sim.ContentPack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Three processes play one match on loopback, and one of them computes something else. */
final class LockstepDemo {
    private static final Duration TIME_LIMIT = Duration.ofMinutes(3);
    private static final long POLL_MILLIS = 20;

    private final Stage stage;
    private final ExecutorService processes = Executors.newCachedThreadPool();

    private LockstepDemo(Stage stage) {
        this.stage = stage;
    }

    static void tell(Stage stage) throws IOException, InterruptedException {
        LockstepDemo demo = new LockstepDemo(stage);
        try {
            demo.play();
        } finally {
            demo.processes.shutdownNow();
        }
    }

    private void play() throws IOException, InterruptedException {
        stage.copy(
                "lockstep", "Knight.c4d/DefCore.txt", "spells.c", "arena.match", "ann.match", "bob.match", "cat.match");
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(stage.path("ward.jar")))) {
            jar.putNextEntry(new ZipEntry("META-INF/services/" + ContentPack.class.getName()));
            jar.write(CarelessWard.class.getName().getBytes(UTF_8));
        }
        stage.say("Three processes play one match over TCP. They have the same content, but cat's speaks Turkish.");
        Future<Finished> ann = start("ann", "en", "--host", "0", "--peers", "3", "--port-file", "port");
        String port = awaitPort(ann);
        Future<Finished> bob = start("bob", "en", "--join", port);
        Future<Finished> cat = start("cat", "tr", "--join", port);
        for (Future<Finished> peer : List.of(ann, bob, cat)) {
            Finished end = await(peer);
            if (end.exitCode() != Subcommand.FAILED) {
                throw new IllegalStateException("a peer of the demo " + end.failure());
            }
        }
        stage.say("All three stop, and print the diagnosis. This is what ann printed:");
        try (Stream<Path> files = Files.list(stage.path("ann"))) {
            for (Path log :
                    files.filter(file -> file.toString().endsWith(".log")).toList()) {
                stage.out().print(Files.readString(log));
            }
        }
        stage.say("The ward calls toLowerCase() on \"FIRE\", which in Turkish does not give \"fire\".");
        stage.out().println("# Each peer has kept its journal:");
        stage.out()
                .println("$ " + Subcommand.commandLine("diff", stage.path("ann.journal"), stage.path("cat.journal")));
    }

    private Future<Finished> start(String name, String language, String... role) throws IOException {
        List<String> args = new ArrayList<>(List.of("peer", "Knight.c4d", "spells.c", "ward.jar"));
        args.addAll(List.of("--match", "arena.match", "--name", name, "--inputs", name + ".match", "--timeout", "60"));
        args.addAll(List.of(role));
        stage.out().println("$ " + Subcommand.commandLine(args) + " &");
        stage.out().flush();
        Path logs = Files.createDirectory(stage.path(name));
        ChildJvm jvm = new ChildJvm(Main.class)
                .options(List.of("-Duser.language=" + language, "-XX:TieredStopAtLevel=1"))
                .directory(stage.path(""))
                .timeLimit(TIME_LIMIT);
        return processes.submit(() -> jvm.run(logs, args));
    }

    private String awaitPort(Future<Finished> host) throws IOException, InterruptedException {
        Path file = stage.path("port");
        while (!Files.exists(file) || !Files.readString(file).endsWith("\n")) {
            if (host.isDone()) {
                throw new IllegalStateException("the demo's host " + await(host).failure());
            }
            Thread.sleep(POLL_MILLIS);
        }
        return Files.readString(file).strip();
    }

    private static Finished await(Future<Finished> process) throws IOException, InterruptedException {
        try {
            return process.get();
        } catch (ExecutionException failed) {
            throw new IOException("a peer of the demo could not be run: " + failed.getCause(), failed);
        }
    }
}
