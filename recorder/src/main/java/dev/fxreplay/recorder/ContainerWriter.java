package dev.fxreplay.recorder;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Stores excerpts: in a journal or in an archive. */
interface ContainerWriter extends Closeable {
    /** Stores an excerpt. If it is a checkpoint, the container fills in the offset. */
    void append(WireWriter excerpt, @Nullable Checkpoint checkpoint) throws IOException;

    /** Hands all excerpts to the operating system. */
    void flush() throws IOException;

    /** Waits until what was flushed is on disk. */
    void force() throws IOException;
}
