package dev.fxreplay.recorder;

import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A frame in memory that needs no recording. Large parts are compressed, so that even a frame that ran until its budget
 * was gone takes little room.
 *
 * <pre>
 * frame:  part... | CRC-32C
 * part:   its size if it is compressed, else 0 (varint) | length (varint) | Frame message
 * </pre>
 */
final class LooseFrame implements RecordedFrame.Origin {
    private static final int COMPRESSED_FROM_BYTES = 64 << 10;

    private final byte[] bytes;
    private final Sites sites = new Sites();

    private LooseFrame(byte[] bytes) {
        this.bytes = bytes;
    }

    static RecordedFrame read(byte[] bytes) {
        LooseFrame frame = new LooseFrame(bytes);
        try {
            Damage.check(Disk.isSealed(bytes, 0, bytes.length), "it does not match its checksum");
            FramePart.Source parts = frame.parts();
            long eventCount = 0;
            boolean hasInputs = false;
            FramePart part;
            do {
                part = parts.nextPart();
                eventCount += part.eventCount;
                hasInputs |= part.inputs != null;
            } while (part.more);
            return new RecordedFrame(part, eventCount, hasInputs, frame);
        } catch (Damage damage) {
            throw frame.damaged(String.valueOf(damage.getMessage()));
        }
    }

    @Override
    public FramePart.Source parts() {
        WireReader in = new WireReader(bytes, 0, bytes.length - Integer.BYTES);
        return new FramePart.Source() {
            private Tables tables = new Tables();

            @Override
            public FramePart nextPart() {
                long size = in.varint();
                WireReader message = in.nested();
                Damage.check(size >= 0 && size <= Schema.MAX_BODY_BYTES, "a message is larger than 64 MiB");
                if (size > 0) {
                    byte[] raw = Compression.inflate(bytes, message.position(), message.remaining(), (int) size);
                    message = new WireReader(raw, 0, raw.length);
                }
                FramePart part = new FramePart(message, tables, sites);
                tables = part.tables;
                return part;
            }
        };
    }

    @Override
    public SourceMap sourceMap() {
        return sites;
    }

    @Override
    public @Nullable Snapshot snapshot() {
        return null;
    }

    @Override
    public RecordingException damaged(String problem) {
        return new RecordingException("a frame is damaged", problem);
    }

    /** Hears one frame. */
    static final class Encoder extends FrameEncoder {
        private final WireWriter out = new WireWriter();

        Encoder(SourceMap sources) {
            super(sources);
        }

        @Override
        void takePart(WireWriter message, int partEvents, boolean more) {
            if (message.size() < COMPRESSED_FROM_BYTES) {
                out.field(0, message);
            } else {
                out.field(message.size(), Compression.deflateQuickly(Arrays.copyOf(message.array(), message.size())));
            }
        }

        @Override
        public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
            endParts(frame, stateHash, chainHash);
            out.fixed32(Disk.checksum(out.array(), 0, out.size()));
        }

        /** The frame, once it has ended. */
        byte[] bytes() {
            return Arrays.copyOf(out.array(), out.size());
        }
    }
}
