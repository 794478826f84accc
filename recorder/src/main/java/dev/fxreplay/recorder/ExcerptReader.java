package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.ExcerptTag;
import dev.fxreplay.recorder.Schema.PieceTag;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads bodies from excerpts: checks their sequence, and joins pieces. */
final class ExcerptReader {
    /** What an excerpt carries, with its tag in the {@code Excerpt} message. */
    record Body(int tag, WireReader message) {}

    private final ContainerReader.Cursor cursor;
    private long sequence;

    private byte @Nullable [] joined;
    private int joinedTag;
    private int joinedBytes;

    ExcerptReader(ContainerReader.Cursor cursor, long sequence) {
        this.cursor = cursor;
        this.sequence = sequence;
    }

    /** The excerpt after its checksum, or null if that does not match. */
    static @Nullable WireReader intact(byte[] bytes, int offset, int length) {
        WireReader in = new WireReader(bytes, offset, length);
        boolean intact = length > ExcerptWriter.CHECKSUM_BYTES
                && bytes[offset] == ExcerptTag.CHECKSUM
                && in.uint32() == ExcerptTag.CHECKSUM
                && in.fixed32() == Disk.checksum(bytes, in.position(), in.remaining());
        return intact ? in : null;
    }

    /** The number that the next excerpt must have. */
    long sequence() {
        return sequence;
    }

    long offset() {
        return cursor.offset();
    }

    /** Null if there is no whole body. On a live journal, ask again later. */
    @Nullable
    Body next() throws IOException {
        for (WireReader in = cursor.next(); in != null; in = cursor.next()) {
            Damage.check(
                    in.uint32() == ExcerptTag.SEQUENCE && in.varint() == sequence,
                    "an excerpt is missing or out of order");
            sequence++;
            int tag = in.uint32();
            if (tag != ExcerptTag.PIECE) {
                Damage.check(joined == null, "a piece is missing");
                return new Body(tag, in.nested());
            }
            Body whole = join(in.nested());
            if (whole != null) {
                return whole;
            }
        }
        return null;
    }

    private @Nullable Body join(WireReader piece) {
        boolean more = false;
        WireReader data = new WireReader();
        while (piece.hasMore()) {
            int tag = piece.uint32();
            switch (tag) {
                case PieceTag.MORE -> more = piece.bool();
                case PieceTag.DATA -> data = piece.nested();
                default -> piece.skip(tag);
            }
        }
        byte[] body = joined;
        if (body == null) {
            joinedTag = data.uint32();
            long length = data.varint();
            Damage.check(length >= 0 && length <= Schema.MAX_BODY_BYTES, "a message is larger than 64 MiB");
            body = new byte[(int) length];
            joinedBytes = 0;
        }
        Damage.check(data.remaining() <= body.length - joinedBytes, "a piece is too long");
        System.arraycopy(data.array(), data.position(), body, joinedBytes, data.remaining());
        joinedBytes += data.remaining();
        Damage.check(more || joinedBytes == body.length, "a piece is missing");
        joined = more ? body : null;
        return more ? null : new Body(joinedTag, new WireReader(body, 0, body.length));
    }
}
