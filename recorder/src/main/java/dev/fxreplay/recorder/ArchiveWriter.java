package dev.fxreplay.recorder;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/** Writes the layout that {@link ArchiveReader} describes. */
final class ArchiveWriter implements ContainerWriter {
    private static final int LEVEL = 3;

    private final FileChannel file;
    private final ZstdCompressCtx zstd = Compression.compressor(LEVEL);
    private final WireWriter block = new WireWriter();
    private byte[] compressed = new byte[0];
    private @Nullable Checkpoint blockCheckpoint;

    ArchiveWriter(FileChannel file) throws IOException {
        this.file = file;
        Disk.append(file, ByteBuffer.wrap(ArchiveReader.magic()));
    }

    @Override
    public void append(WireWriter excerpt, @Nullable Checkpoint checkpoint) throws IOException {
        if (checkpoint != null || block.size() + excerpt.size() + Long.BYTES > ArchiveReader.MAX_BLOCK_BYTES) {
            flush();
            blockCheckpoint = checkpoint;
        }
        block.varint(excerpt.size());
        block.raw(excerpt);
    }

    @Override
    public void flush() throws IOException {
        if (block.size() == 0) {
            return;
        }
        int bound = (int) Zstd.compressBound(block.size());
        if (compressed.length < bound) {
            compressed = new byte[bound + bound / 4];
        }
        int length = zstd.compressByteArray(compressed, 0, compressed.length, block.array(), 0, block.size());
        ByteBuffer blockHeader = Disk.littleEndian(ArchiveReader.BLOCK_HEADER_BYTES);
        blockHeader.putInt(ArchiveReader.BLOCK_MAGIC).putInt(ArchiveReader.BLOCK_HEADER_BYTES - 2 * Integer.BYTES);
        blockHeader.putInt(length).putInt(block.size()).putInt(Disk.checksum(compressed, 0, length));
        if (blockCheckpoint == null) {
            blockHeader.position(blockHeader.position() + Checkpoint.BYTES);
        } else {
            blockCheckpoint.at(file.position()).write(blockHeader);
        }
        block.clear();
        blockCheckpoint = null;
        Disk.append(file, Disk.seal(blockHeader));
        Disk.append(file, ByteBuffer.wrap(compressed, 0, length));
    }

    @Override
    public void force() throws IOException {
        file.force(false);
    }

    /** The file stays open: it belongs to the destination. */
    @Override
    public void close() {
        zstd.close();
    }
}
