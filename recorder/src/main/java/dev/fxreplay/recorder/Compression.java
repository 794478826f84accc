package dev.fxreplay.recorder;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdException;

/** The calls to zstd. */
final class Compression {
    private Compression() {}

    static ZstdCompressCtx compressor(int level) {
        return new ZstdCompressCtx().setLevel(level);
    }

    static byte[] deflateQuickly(byte[] data) {
        return Zstd.compress(data, 1);
    }

    /** Inflates to exactly {@code size} bytes, which the caller has bounded. */
    static byte[] inflate(byte[] data, int offset, int length, int size) {
        byte[] raw = new byte[size];
        try {
            if (Zstd.decompressByteArray(raw, 0, size, data, offset, length) == size) {
                return raw;
            }
        } catch (ZstdException malformed) {
            throw new Damage("a block does not decompress to its stated size");
        }
        throw new Damage("a block is smaller than its stated size");
    }
}
