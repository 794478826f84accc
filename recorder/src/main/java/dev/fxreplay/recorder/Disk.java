package dev.fxreplay.recorder;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** What both containers need of files and bytes. */
final class Disk {
    private Disk() {}

    static int checksum(byte[] bytes, int offset, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, offset, length);
        return (int) crc.getValue();
    }

    static ByteBuffer littleEndian(int capacity) {
        return ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Appends the checksum of all that the buffer holds, and flips it. */
    static ByteBuffer seal(ByteBuffer buffer) {
        return buffer.putInt(checksum(buffer.array(), buffer.arrayOffset(), buffer.position()))
                .flip();
    }

    /** Whether the range ends with the checksum of the rest. */
    static boolean isSealed(byte[] bytes, int offset, int length) {
        int body = length - Integer.BYTES;
        return body >= 0
                && new WireReader(bytes, offset + body, Integer.BYTES).fixed32() == checksum(bytes, offset, body);
    }

    /** That many bytes, or fewer at the end of the file. */
    static byte[] read(FileChannel file, long offset, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        while (buffer.hasRemaining()) {
            if (file.read(buffer, offset + buffer.position()) < 0) {
                return Arrays.copyOf(buffer.array(), buffer.position());
            }
        }
        return buffer.array();
    }

    static void append(FileChannel file, ByteBuffer data) throws IOException {
        while (data.hasRemaining()) {
            file.write(data);
        }
    }

    /** Forces a folder's list of names to disk. Windows has no way to, and needs none. */
    static void forceFolder(Path folder) throws IOException {
        if (File.separatorChar == '/') {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }
}
