package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.ExcerptTag;
import dev.fxreplay.recorder.Schema.PieceTag;
import java.io.IOException;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Gives each body its sequence number and checksum, and cuts a large one into pieces. */
final class ExcerptWriter {
    /** The checksum's tag and value. */
    static final int CHECKSUM_BYTES = 5;

    private static final int PIECE_BYTES = 192 << 10;

    private final ContainerWriter container;
    private final WireWriter excerpt = new WireWriter();
    private final CRC32C crc = new CRC32C();
    private long sequence;
    private @Nullable Checkpoint checkpoint;

    ExcerptWriter(ContainerWriter container) {
        this.container = container;
    }

    /** Makes the next body a place where reading can start. */
    void markCheckpoint(int frame, long chainHash, boolean isSnapshot) {
        checkpoint = new Checkpoint(0, sequence, chainHash, frame, isSnapshot);
    }

    void write(int tag, WireWriter body) throws IOException {
        write(tag, body.array(), 0, body.size());
    }

    void write(int tag, byte[] body, int offset, int length) throws IOException {
        if (length <= PIECE_BYTES) {
            begin();
            excerpt.field(tag, body, offset, length);
            commit();
        } else if (length <= Schema.MAX_BODY_BYTES) {
            writePieces(tag, body, offset, length);
        } else {
            throw new IOException("a header or an event may take at most " + (Schema.MAX_BODY_BYTES >> 20) + " MiB");
        }
    }

    private void writePieces(int tag, byte[] body, int offset, int length) throws IOException {
        for (int done = 0; done < length; done += PIECE_BYTES) {
            begin();
            int piece = excerpt.open(ExcerptTag.PIECE);
            excerpt.field(PieceTag.MORE, length - done > PIECE_BYTES);
            int data = excerpt.open(PieceTag.DATA);
            if (done == 0) {
                excerpt.varint(tag);
                excerpt.varint(length);
            }
            excerpt.raw(body, offset + done, Math.min(PIECE_BYTES, length - done));
            excerpt.close(data);
            excerpt.close(piece);
            commit();
        }
    }

    private void begin() {
        excerpt.clear().varint(ExcerptTag.CHECKSUM);
        excerpt.fixed32(0);
        excerpt.varint(ExcerptTag.SEQUENCE);
        excerpt.varint(sequence++);
    }

    private void commit() throws IOException {
        crc.reset();
        crc.update(excerpt.array(), CHECKSUM_BYTES, excerpt.size() - CHECKSUM_BYTES);
        excerpt.setFixed32(1, (int) crc.getValue());
        container.append(excerpt, checkpoint);
        checkpoint = null;
    }
}
