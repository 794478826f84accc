package dev.fxreplay.script.pack;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.zip.GZIPInputStream;

/**
 * Unpacks a group file into memory, leaving out pictures and sounds.
 *
 * <pre>
 * file:   gzip(group), with 1e 8c in place of gzip's first two bytes
 * group:  header, one row for each member, then the members' bytes in the same order
 * header: 204 scrambled bytes; signature at 0, member count at 36
 * row:    316 bytes; name at 0, "is a group" at 264, size at 268
 * </pre>
 *
 * Numbers are little-endian. A group inside a group is not compressed again.
 */
final class GroupFile {
    private static final long MAX_UNPACKED_BYTES = 2L << 30;
    private static final long MAX_KEPT_BYTES = 256L << 20;
    private static final int MAX_MEMBERS = 500_000;

    private static final String SIGNATURE = "RedWolf Design GrpFolder";
    private static final int HEADER_BYTES = 204;
    private static final int ROW_BYTES = 316;
    private static final int NAME_BYTES = 260;
    private static final Set<String> MEDIA = Set.of(
            "png", "bmp", "jpg", "jpeg", "wav", "ogg", "mp3", "mid", "avi", "ttf", "rtf", "it", "xm", "mod", "s3m");

    private record Member(String name, boolean isGroup, int size) {}

    private final String path;
    private final InputStream in;
    private long position;
    private long keptBytes;
    private int memberCount;

    private GroupFile(String path, InputStream in) {
        this.path = path;
        this.in = in;
    }

    static MemoryEntry unpack(Entry file) {
        try (InputStream raw = file.open()) {
            byte[] gzipMagic = {0x1f, (byte) 0x8b};
            byte[] magic = raw.readNBytes(2);
            if (!Arrays.equals(magic, new byte[] {0x1e, (byte) 0x8c}) && !Arrays.equals(magic, gzipMagic)) {
                throw new ContentException(file.path(), "is neither a folder nor a packed group");
            }
            InputStream gzip = new SequenceInputStream(new ByteArrayInputStream(gzipMagic), raw);
            try (InputStream in = new BufferedInputStream(new GZIPInputStream(gzip, 1 << 16), 1 << 16)) {
                MemoryEntry root = new MemoryEntry(file.path(), null);
                new GroupFile(file.path(), in).readGroup(root, 0);
                // Only reading to the end makes gzip compare its checksum.
                if (in.read() >= 0) {
                    throw new IOException("it goes on after its last member");
                }
                return root;
            }
        } catch (EOFException e) {
            throw new ContentException(file.path(), "the packed group is cut short");
        } catch (IOException e) {
            throw new ContentException(file.path(), "the packed group cannot be read: " + e.getMessage());
        }
    }

    private void readGroup(MemoryEntry folder, int depth) throws IOException {
        PackReader.checkDepth(folder, depth);
        for (Member member : readTable()) {
            long end = position + member.size;
            if (end > MAX_UNPACKED_BYTES) {
                throw beyond((MAX_UNPACKED_BYTES >> 30) + " GiB");
            }
            if (member.isGroup) {
                readGroup(folder.add(member.name, null), depth + 1);
            } else if (!isMedia(member.name) && member.size <= TextFile.MAX_BYTES) {
                keptBytes += member.size;
                if (keptBytes > MAX_KEPT_BYTES) {
                    throw beyond((MAX_KEPT_BYTES >> 20) + " MiB of text");
                }
                folder.add(member.name, read(member.size));
            } else if (!isMedia(member.name)) {
                throw TextFile.tooLarge(folder.childPath(member.name));
            }
            if (position > end) {
                throw new IOException(member.name + " is larger than its stated size");
            }
            in.skipNBytes(end - position);
            position = end;
        }
    }

    private List<Member> readTable() throws IOException {
        byte[] header = unscramble(read(HEADER_BYTES));
        int count = intAt(header, 36);
        if (!SIGNATURE.equals(new String(header, 0, SIGNATURE.length(), StandardCharsets.US_ASCII)) || count < 0) {
            throw new IOException("a header is damaged");
        }
        if (count > MAX_MEMBERS - memberCount) {
            throw beyond(MAX_MEMBERS + " files");
        }
        memberCount += count;
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            byte[] row = read(ROW_BYTES);
            Member member = new Member(name(row), intAt(row, 264) != 0, intAt(row, 268));
            if (member.size < 0) {
                throw new IOException(member.name + " has a negative size");
            }
            members.add(member);
        }
        return members;
    }

    private String name(byte[] row) {
        int length = 0;
        while (length < NAME_BYTES && row[length] != 0) {
            length++;
        }
        return TextFile.decode(path, Arrays.copyOf(row, length)).text().replace('/', '_');
    }

    private static boolean isMedia(String name) {
        return MEDIA.contains(name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
    }

    /** Flips the bits of a fixed mask and reverses every three bytes. */
    private static byte[] unscramble(byte[] scrambled) {
        byte[] clear = new byte[scrambled.length];
        for (int i = 0; i < clear.length; i++) {
            clear[i] = (byte) (scrambled[i + 2 - 2 * (i % 3)] ^ 0xed);
        }
        return clear;
    }

    private static int intAt(byte[] bytes, int offset) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt(offset);
    }

    private byte[] read(int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new EOFException();
        }
        position += length;
        return bytes;
    }

    private ContentException beyond(String limit) {
        return new ContentException(path, "the packed group holds more than the limit of " + limit);
    }
}
