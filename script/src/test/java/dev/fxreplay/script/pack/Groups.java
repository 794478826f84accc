package dev.fxreplay.script.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** Builds packed group files. */
final class Groups {
    private Groups() {}

    /** An uncompressed group. A member's value is its text, or the bytes of a group inside this one. */
    static byte[] group(Map<String, Object> members) {
        ByteBuffer header = ByteBuffer.allocate(204).order(ByteOrder.LITTLE_ENDIAN);
        header.put("RedWolf Design GrpFolder".getBytes(ISO_8859_1))
                .putInt(28, 1)
                .putInt(32, 2)
                .putInt(36, members.size());
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        for (int i = 0; i < 204; i += 3) {
            for (int j = 2; j >= 0; j--) {
                table.write(header.get(i + j) ^ 237);
            }
        }
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        members.forEach((name, value) -> {
            byte[] bytes = value instanceof String text ? text.getBytes(ISO_8859_1) : (byte[]) value;
            ByteBuffer row = ByteBuffer.allocate(316).order(ByteOrder.LITTLE_ENDIAN);
            row.put(name.getBytes(ISO_8859_1))
                    .putInt(264, value instanceof String ? 0 : 1)
                    .putInt(268, bytes.length);
            table.writeBytes(row.array());
            data.writeBytes(bytes);
        });
        table.writeBytes(data.toByteArray());
        return table.toByteArray();
    }

    static byte[] compress(byte[] group) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(out)) {
            gzip.write(group);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        byte[] file = out.toByteArray();
        file[0] = 0x1e;
        file[1] = (byte) 0x8c;
        return file;
    }
}
