package dev.fxreplay.recorder;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The excerpts of a journal or an archive. Any thread may use it, and it changes no file. */
interface ContainerReader extends Closeable {
    /** Reads excerpts in order. */
    interface Cursor {
        /**
         * The next excerpt after its checksum, which has been checked. Its bytes never change. Null if there is none, or
         * none yet.
         */
        @Nullable
        WireReader next() throws IOException;

        /** How far into the file the excerpts so far reach. */
        long offset();
    }

    /** Where the header is. */
    long start();

    Cursor cursor(long offset);

    /** In order, as far as they are intact. */
    List<Checkpoint> checkpoints() throws IOException;

    /** Whether a recorder is at work on it. */
    boolean isLive() throws IOException;
}
