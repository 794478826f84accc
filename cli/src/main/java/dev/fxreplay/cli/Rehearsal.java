package dev.fxreplay.cli;

import dev.fxreplay.replayer.process.ScratchFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;

/** Loads the classes that everyday commands need. The launcher runs it once, to archive them for quick starts. */
final class Rehearsal {
    private Rehearsal() {}

    static int run() throws IOException {
        try (ScratchFolder scratch = ScratchFolder.create("rehearsal")) {
            String journal = scratch.resolve("duel").toString();
            String archive = scratch.resolve("duel.fxr").toString();
            String spells = scratch.resolve("spells.c").toString();
            String knight = scratch.resolve("Knight.c4d").toString();
            String match = scratch.resolve("duel.match").toString();
            String[][] commands = {
                {"--help"},
                {"run", "--help"},
                {"demo", "--out", scratch.path().toString()},
                {"run", spells},
                {"run", knight, spells, "--match", match, "--record", archive},
                {"check", knight, spells},
                {"diff", journal, archive},
                {"show", archive},
                {"log", archive},
            };
            PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
            for (String[] command : commands) {
                Main.run(nowhere, nowhere, command);
            }
        }
        return Subcommand.OK;
    }
}
