package dev.fxreplay.script.links;

import dev.fxreplay.script.pack.ContentException;
import dev.fxreplay.sim.links.Asset;
import dev.fxreplay.sim.links.Link;
import dev.fxreplay.sim.links.Message;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Link tables in the original's binary form: big-endian on the GameCube, little-endian on the PS2 and Xbox.
 *
 * <pre>
 *  0 receive event u16    2 send event u16    4 target id u32
 *  8 four parameters of 32 bits each
 * 24 parameter-asset id u32                  28 sender-check id u32
 * </pre>
 */
public final class LinkRecords {
    public static final int RECORD_BYTES = 32;
    public static final int MAX_BYTES = Asset.MAX_LINKS * RECORD_BYTES;

    private LinkRecords() {}

    /** Reads a file. Throws {@link ContentException} with the byte offset if it is no table. */
    public static List<Link> read(Path file, ByteOrder order) throws IOException {
        try (java.io.InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in.readNBytes(MAX_BYTES + 1), order);
        }
    }

    /** As {@link #read(Path, ByteOrder)}, with a name for errors. */
    public static List<Link> read(String name, byte[] table, ByteOrder order) {
        int rest = table.length % RECORD_BYTES;
        if (table.length > MAX_BYTES) {
            throw new ContentException(
                    name, "at byte " + MAX_BYTES + ": a table has at most " + Asset.MAX_LINKS + " links");
        } else if (rest != 0) {
            throw new ContentException(
                    name,
                    "at byte " + (table.length - rest) + ": the last record has " + rest + " of its " + RECORD_BYTES
                            + " bytes");
        }
        ByteBuffer in = ByteBuffer.wrap(table).order(order);
        List<Link> links = new ArrayList<>();
        while (in.hasRemaining()) {
            int receive = in.getChar();
            int send = in.getChar();
            int target = in.getInt();
            Message message = Message.ofBits(send, in.getInt(), in.getInt(), in.getInt(), in.getInt());
            links.add(new Link(receive, message.with(in.getInt()), target, in.getInt()));
        }
        return links;
    }

    public static byte[] write(List<Link> links, ByteOrder order) {
        ByteBuffer out = ByteBuffer.allocate(links.size() * RECORD_BYTES).order(order);
        for (Link link : links) {
            out.putChar((char) link.receive())
                    .putChar((char) link.send().event())
                    .putInt(link.target());
            for (int i = 0; i < Message.PARAMETERS; i++) {
                out.putInt(link.send().bits(i));
            }
            out.putInt(link.send().assetId()).putInt(link.senderCheck());
        }
        return out.array();
    }

    /** {@code big} or {@code gamecube}; {@code little}, {@code ps2} or {@code xbox}. Null for any other word. */
    public static @Nullable ByteOrder order(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "big", "gamecube" -> ByteOrder.BIG_ENDIAN;
            case "little", "ps2", "xbox" -> ByteOrder.LITTLE_ENDIAN;
            default -> null;
        };
    }
}
