package dev.fxreplay.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.fxreplay.replayer.process.ScratchFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Loads the classes that everyday commands need. The launcher runs it once, to archive them for quick starts. */
final class Rehearsal {
    /** These are archived whether or not they are rehearsed, since the first class that is missing opens the jar. */
    private static final Pattern ARCHIVED_WHOLE =
            Pattern.compile("((?:dev/fxreplay|picocli|org/objectweb/asm)/[^-]+)\\.class");

    private Rehearsal() {}

    static int run() throws IOException {
        try (ScratchFolder scratch = ScratchFolder.create("rehearsal")) {
            runCommands(scratch);
        }
        loadOwnClasses();
        return Subcommand.OK;
    }

    /** Running also archives what loading alone does not: lambdas, and the classes of the JDK and the libraries. */
    private static void runCommands(ScratchFolder scratch) throws IOException {
        Path journal = scratch.resolve("duel/duel");
        Path archive = scratch.resolve("duel.fxr");
        Path spells = scratch.resolve("duel/spells.c");
        Path knight = scratch.resolve("duel/Knight.c4d");
        Path match = scratch.resolve("duel/duel.match");
        Path scenario = writeScenario(scratch.path());
        Object[][] commands = {
            {"--help"},
            {"run", "--help"},
            {"demo", "--out", scratch.resolve("duel")},
            {"run", scenario, "--rules", "legacyclonk", "--frames", 40, "--seed", 1},
            {"run", knight, spells, "--match", match, "--record", archive},
            {"check", scenario},
            {"verify", archive},
            {"verify", scratch.path()},
            {"diff", journal, archive},
            {"show", archive},
            {"log", archive},
        };
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        for (Object[] command : commands) {
            Main.run(nowhere, nowhere, Subcommand.flatten(command).toArray(String[]::new));
        }
    }

    /** A scenario in the encoding of the game's own packs. */
    static Path writeScenario(Path parent) throws IOException {
        Path scenario = parent.resolve("Rehearsal.c4s");
        write(scenario.resolve("Script.c"), "func Initialize() { CreateObject(PRP0); CreateObject(ACTR); }");
        write(scenario.resolve("Prop.c4d/DefCore.txt"), "[DefCore]\nid=PRP0");
        Path actor = scenario.resolve("Actor.c4d");
        write(actor.resolve("DefCore.txt"), "[DefCore]\nid=ACTR\nCategory=C4D_Living\n[Physical]\nEnergy=50000");
        write(actor.resolve("ActMap.txt"), "[Action]\nName=Act\nDelay=2\nNextAction=Act\nEndCall=Acted");
        write(actor.resolve("StringTbl.txt"), "Greeting=Grüße");
        try (InputStream script = Objects.requireNonNull(Rehearsal.class.getResourceAsStream("rehearsal.c"))) {
            Files.copy(script, actor.resolve("Script.c"));
        }
        return scenario;
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text, ISO_8859_1);
    }

    private static void loadOwnClasses() throws IOException {
        try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                Matcher name = ARCHIVED_WHOLE.matcher(entry.getName());
                if (name.matches()) {
                    Class.forName(Rehearsal.class.getModule(), name.group(1).replace('/', '.'));
                }
            }
        }
    }
}
