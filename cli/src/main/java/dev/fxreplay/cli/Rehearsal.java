package dev.fxreplay.cli;

import java.io.PrintWriter;
import java.io.Writer;

/** Loads the classes that everyday commands need. The launcher runs it once, to archive them for quick starts. */
final class Rehearsal {
    private Rehearsal() {}

    static int run() {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        return Main.run(nowhere, nowhere, "--help");
    }
}
