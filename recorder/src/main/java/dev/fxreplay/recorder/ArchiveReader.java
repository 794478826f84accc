package dev.fxreplay.recorder;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads an archive. It is a zstd stream of length-delimited excerpts, whose own headers are skippable frames:
 *
 * <pre>
 * file:   184D2A50 | 8 | "fxreplay" | block...
 * block:  184D2A51 | 48 | compressed size | size | CRC of the zstd frame | checkpoint (32) | CRC of all before
 *         | zstd frame
 * </pre>
 *
 * Numbers take four bytes, little-endian.
 */
final class ArchiveReader implements ContainerReader {
    static final int BLOCK_MAGIC = 0x184D2A51;
    static final int BLOCK_HEADER_BYTES = 6 * Integer.BYTES + Checkpoint.BYTES;
    static final int MAX_BLOCK_BYTES = 2 << 20;

    private static final String MAGIC = "P*M\030\010\0\0\0fxreplay";

    private record Block(
            int compressedSize,
            int size,
            int checksum,
            @Nullable Checkpoint checkpoint) {}

    private final FileChannel file;

    private ArchiveReader(FileChannel file) {
        this.file = file;
    }

    static byte[] magic() {
        return MAGIC.getBytes(ISO_8859_1);
    }

    static ArchiveReader open(Path path) throws IOException {
        FileChannel file = FileChannel.open(path);
        String start = new String(Disk.read(file, 0, 32), ISO_8859_1);
        if (start.startsWith(MAGIC)) {
            return new ArchiveReader(file);
        }
        file.close();
        String problem = start.isEmpty()
                ? "is empty"
                : start.startsWith("version https://git-lfs")
                        ? "is a Git LFS pointer, not the archive; run 'git lfs pull'"
                        : "is not an fxreplay archive, or its first bytes are damaged";
        throw new RecordingException(path, problem);
    }

    @Override
    public long start() {
        return MAGIC.length();
    }

    /** Null if the file ends before the block does, as after a crash. */
    private @Nullable Block blockAt(long offset, long fileSize) throws IOException {
        byte[] header = Disk.read(file, offset, BLOCK_HEADER_BYTES);
        if (header.length < BLOCK_HEADER_BYTES) {
            return null;
        }
        WireReader in = new WireReader(header, 0, header.length);
        Damage.check(
                Disk.isSealed(header, 0, header.length) && (int) in.fixed64() == BLOCK_MAGIC,
                "a block's header does not match its checksum");
        Block block = new Block(in.fixed32(), in.fixed32(), in.fixed32(), Checkpoint.read(in));
        Damage.check(
                block.size > 0
                        && block.size <= MAX_BLOCK_BYTES
                        && block.compressedSize > 0
                        && block.compressedSize <= 2 * MAX_BLOCK_BYTES,
                "a block is empty or larger than 2 MiB");
        return offset + BLOCK_HEADER_BYTES + block.compressedSize <= fileSize ? block : null;
    }

    @Override
    public List<Checkpoint> checkpoints() throws IOException {
        List<Checkpoint> found = new ArrayList<>();
        long size = file.size();
        long offset = start();
        try {
            for (Block block = blockAt(offset, size); block != null; block = blockAt(offset, size)) {
                if (block.checkpoint != null) {
                    found.add(block.checkpoint.at(offset));
                }
                offset += BLOCK_HEADER_BYTES + block.compressedSize;
            }
            return found;
        } catch (Damage later) {
            // A cursor reports it when it gets there, and can name the frame.
            return found;
        }
    }

    @Override
    public Cursor cursor(long from) {
        return new Cursor() {
            private long offset = from;
            private WireReader excerpts = new WireReader();

            @Override
            public @Nullable WireReader next() throws IOException {
                if (!excerpts.hasMore() && !nextBlock()) {
                    return null;
                }
                WireReader excerpt = excerpts.nested();
                WireReader intact = ExcerptReader.intact(excerpt.array(), excerpt.position(), excerpt.remaining());
                Damage.check(intact != null, "an excerpt does not match its checksum");
                return intact;
            }

            private boolean nextBlock() throws IOException {
                Block block = blockAt(offset, file.size());
                if (block == null) {
                    return false;
                }
                byte[] data = Disk.read(file, offset + BLOCK_HEADER_BYTES, block.compressedSize);
                Damage.check(
                        Disk.checksum(data, 0, data.length) == block.checksum, "a block does not match its checksum");
                excerpts = new WireReader(Compression.inflate(data, 0, data.length, block.size), 0, block.size);
                offset += BLOCK_HEADER_BYTES + data.length;
                return true;
            }

            @Override
            public long offset() {
                return offset;
            }
        };
    }

    @Override
    public boolean isLive() {
        return false;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
