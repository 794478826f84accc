package dev.fxreplay.recorder;

import java.nio.file.Path;

/** Checks for the access that Chronicle needs, since its own failure names neither cause nor cure. */
final class ChronicleFlags {
    private ChronicleFlags() {}

    static void require(Path journal) {
        Module base = Object.class.getModule();
        Module ours = ChronicleFlags.class.getModule();
        if (!base.isOpen("java.lang.reflect", ours) || !base.isExported("sun.nio.ch", ours)) {
            throw new RecordingException(
                    journal,
                    "to write a journal, start the JVM with these flags (in Maven, put them in Surefire's argLine):\n  "
                            + String.join(" ", Recorder.JOURNAL_FLAGS)
                            + "\nAn archive, whose name ends in .fxr, needs no flags.");
        }
    }
}
