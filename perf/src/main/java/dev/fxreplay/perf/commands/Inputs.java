package dev.fxreplay.perf.commands;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Writes generated content and matches into a folder, under the names that {@link Job} uses. */
record Inputs(Path folder) {
    static final Path ROOT = Path.of(System.getProperty("fxreplay.root", ".")).toAbsolutePath();

    private static final int USUAL_COMMITS = 4;
    private static final int MOST_LINKS = 255;

    /** Makes the folder, and an input of that shape in it. */
    static void generate(Path folder, Shape shape, int size) throws IOException, InterruptedException {
        shape.generator.write(new Inputs(Files.createDirectory(folder)), size);
    }

    void battle(Battle battle) throws IOException, InterruptedException {
        history(battle, USUAL_COMMITS);
    }

    /** Also commits {@code battle.c} that many times, with its change in the middle, and checks out the first. */
    void history(Battle battle, int commits) throws IOException, InterruptedException {
        String template = Files.readString(ROOT.resolve("perf/commands/battle.c"));
        hero();
        write("battle.match", battle.matchFile());
        write("changed/battle.c", battle.changedScript(template));
        git("init", "-q");
        for (int i = 0; i < commits; i++) {
            String script = i < commits / 2 ? battle.script(template) : battle.changedScript(template);
            write("battle.c", script + "// " + i + "\n");
            git("add", "battle.c", "Hero.c4d");
            git("-c", "user.name=perf", "-c", "user.email=perf@example.org", "commit", "-qm", "Edit " + i);
        }
        git("tag", "bad");
        git("checkout", "-q", "HEAD~" + (commits - 1));
    }

    void goldens(Battle battle, int count) throws IOException, InterruptedException {
        battle(battle);
        MatchContent content = MatchContent.load(folder.resolve("Hero.c4d"), folder.resolve("battle.c"));
        MatchFile match = MatchFile.read(folder.resolve("battle.match"));
        for (int seed = 0; seed < count; seed++) {
            MatchRecorder.of(content)
                    .settings(Settings.DEFAULT.withSeed(seed))
                    .record(folder.resolve("goldens/" + seed + ".fxr"), match.inputs(), match.lastFrame());
        }
    }

    /** Tints that stack without fault. */
    void spells(int count) throws IOException {
        hero();
        String glow = Files.readString(ROOT.resolve("fixtures/spellbooks/Mended.c4d/Glow.c4d/Script.c"));
        for (int i = 0; i < count; i++) {
            String id = String.format(Locale.ROOT, "S%03X", i);
            write("Spells.c4d/" + id + ".c4d/DefCore.txt", "[DefCore]\nid=" + id + "\nCategory=C4D_Magic\n");
            write(
                    "Spells.c4d/" + id + ".c4d/Script.c",
                    glow.replace("Glow", id).replace("150", "" + (100 + i)).replace("220", "" + i % 256));
        }
    }

    void links(int count) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < count; i++) {
            text.append("counter count" + i + " count=2\n  on Expired send Run to clock\n");
        }
        text.append("timer clock seconds=1\n");
        for (int i = 0; i < MOST_LINKS; i++) {
            text.append("  on Expired send Decrement to count" + i + "\n");
        }
        write("Scene.links", text.toString());
    }

    private void hero() throws IOException {
        write(
                "Hero.c4d/DefCore.txt",
                Files.readString(ROOT.resolve("fixtures/conformance/Objects.c4d/Hero.c4d/DefCore.txt")));
    }

    private void write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        Files.writeString(file, text);
    }

    private void git(String... words) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("git"));
        command.addAll(List.of(words));
        if (new ProcessBuilder(command)
                        .directory(folder.toFile())
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException(command + " failed in " + folder);
        }
    }
}
