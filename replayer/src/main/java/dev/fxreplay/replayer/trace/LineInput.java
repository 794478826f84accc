package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.schema.trace.Line;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The lines of a trace, in one of its two forms. */
interface LineInput {
    /** The size of one line, in bytes or characters. */
    int MAX_LINE = 256 << 20;

    /** Null at the end. Throws {@link Malformed}. */
    @Nullable
    Line next() throws IOException;

    /** The number of the line that was read last, from 1. */
    long number();
}
