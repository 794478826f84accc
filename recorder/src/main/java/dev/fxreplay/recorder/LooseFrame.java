package dev.fxreplay.recorder;

import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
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

    /** Each holds whole parts. They are never joined, which would take twice the room. */
    private final List<WireReader> chunks;

    private final Sites sites = new Sites();

    private LooseFrame(List<WireReader> chunks) {
        this.chunks = chunks;
    }

    static RecordedFrame read(byte[] bytes) {
        LooseFrame frame = new LooseFrame(List.of(new WireReader(bytes, 0, bytes.length - Integer.BYTES)));
        if (!Disk.isSealed(bytes, 0, bytes.length)) {
            throw frame.damaged("it does not match its checksum");
        }
        return read(frame);
    }

    private static RecordedFrame read(LooseFrame frame) {
        try {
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
        Iterator<WireReader> rest = chunks.iterator();
        return new FramePart.Source() {
            private Tables tables = new Tables();
            private WireReader in = new WireReader();

            @Override
            public FramePart nextPart() {
                if (!in.hasMore() && rest.hasNext()) {
                    in = rest.next().copy();
                }
                long size = in.varint();
                WireReader message = in.nested();
                Damage.check(size >= 0 && size <= Schema.MAX_BODY_BYTES, "a message is larger than 64 MiB");
                if (size > 0) {
                    byte[] raw = Compression.inflate(in.array(), message.position(), message.remaining(), (int) size);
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
        private final List<WireReader> chunks = new ArrayList<>();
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
            chunks.add(new WireReader(Arrays.copyOf(out.array(), out.size()), 0, out.size()));
            out.clear();
        }

        @Override
        public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
            endParts(frame, stateHash, chainHash);
        }

        /** The frame, once it has ended. */
        RecordedFrame frame() {
            return read(new LooseFrame(chunks));
        }

        /** The same for {@link LooseFrame#read(byte[])}. */
        byte[] bytes() {
            WireWriter all = new WireWriter();
            for (WireReader chunk : chunks) {
                all.raw(chunk.array(), 0, chunk.remaining());
            }
            all.fixed32(Disk.checksum(all.array(), 0, all.size()));
            return Arrays.copyOf(all.array(), all.size());
        }
    }
}
