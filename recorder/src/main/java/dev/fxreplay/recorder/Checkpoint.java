package dev.fxreplay.recorder;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A place where reading can start: a frame that restarts the tables, or the snapshot before one.
 *
 * <pre>
 * offset (8 bytes) | sequence (8) | chain hash (8) | frame (4) | flags (4)      little-endian
 * </pre>
 *
 * @param offset where in the file the excerpt, or its block, starts
 * @param chainHash that of the frame before
 * @param frame the first frame from here on
 */
record Checkpoint(long offset, long sequence, long chainHash, int frame, boolean hasSnapshot) {
    static final int BYTES = 32;

    private static final int PRESENT = 1;
    private static final int SNAPSHOT = 2;

    Checkpoint at(long otherOffset) {
        return new Checkpoint(otherOffset, sequence, chainHash, frame, hasSnapshot);
    }

    void write(ByteBuffer to) {
        to.putLong(offset).putLong(sequence).putLong(chainHash).putInt(frame);
        to.putInt(hasSnapshot ? PRESENT | SNAPSHOT : PRESENT);
    }

    /** Null where the bytes are all zero. */
    static @Nullable Checkpoint read(WireReader in) {
        long offset = in.fixed64();
        long sequence = in.fixed64();
        long chainHash = in.fixed64();
        int frame = in.fixed32();
        int flags = in.fixed32();
        return (flags & PRESENT) == 0 || offset < 0
                ? null
                : new Checkpoint(offset, sequence, chainHash, frame, (flags & SNAPSHOT) != 0);
    }
}
