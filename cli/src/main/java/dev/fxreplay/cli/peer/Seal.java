package dev.fxreplay.cli.peer;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.function.IntSupplier;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Frames and authenticates the messages of one connection. It does not encrypt them.
 *
 * <pre>
 * each end   "fxreplay-peer-1\n", then 32 random bytes
 * joiner     an empty message, which proves the secret
 * host       one byte, 1 if it did; then an empty message of its own
 * message    length (4 bytes, big-endian), payload, HMAC-SHA256 of its count and payload (32 bytes)
 * </pre>
 *
 * Each direction has its own key, derived from the secret and both ends' random bytes. The secret is never sent.
 */
final class Seal {
    /** A peer's inputs for one frame. */
    static final int MAX_PLAY_BYTES = 64 << 10;

    /** A hello, which lists every content file. */
    static final int MAX_HELLO_BYTES = 4 << 20;

    /** A snapshot, or the events of a frame that differs. */
    static final int MAX_BULK_BYTES = 64 << 20;

    static final byte[] EMPTY = {};

    private static final byte[] GREETING = "fxreplay-peer-1\n".getBytes(US_ASCII);
    private static final String HMAC = "HmacSHA256";
    private static final int NONCE_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final DataInputStream in;
    private final DataOutputStream out;
    private final Mac reading;
    private final Mac writing;
    private long read;
    private long written;

    /** Shakes hands. The secret is empty if there is none. */
    Seal(Socket socket, String secret, boolean isHost) throws IOException {
        socket.setTcpNoDelay(true);
        in = new DataInputStream(new BufferedInputStream(socket.getInputStream()));
        out = new DataOutputStream(new BufferedOutputStream(socket.getOutputStream()));
        byte[] ours = new byte[NONCE_BYTES];
        RANDOM.nextBytes(ours);
        out.write(GREETING);
        out.write(ours);
        out.flush();
        for (byte expected : GREETING) {
            if (in.readByte() != expected) {
                throw new ProtocolException("does not speak this version of fxreplay's protocol");
            }
        }
        byte[] theirs = new byte[NONCE_BYTES];
        in.readFully(theirs);
        writing = keyed(secret, isHost, ours, theirs);
        reading = keyed(secret, !isHost, theirs, ours);
        if (isHost) {
            admit();
        } else {
            prove();
        }
    }

    private void admit() throws IOException {
        try {
            read(() -> 0);
        } catch (ProtocolException unproven) {
            out.writeBoolean(false);
            out.flush();
            throw new ProtocolException("does not have the same secret");
        }
        out.writeBoolean(true);
        write(EMPTY);
        flush();
    }

    private void prove() throws IOException {
        write(EMPTY);
        flush();
        if (!in.readBoolean()) {
            throw new ProtocolException("does not have the same secret");
        }
        read(() -> 0);
    }

    private static Mac keyed(String secret, boolean senderIsHost, byte[] senderNonce, byte[] receiverNonce) {
        Mac derive = mac(("fxreplay:" + secret).getBytes(UTF_8));
        derive.update((byte) (senderIsHost ? 1 : 0));
        derive.update(senderNonce);
        return mac(derive.doFinal(receiverNonce));
    }

    private static Mac mac(byte[] key) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac;
        } catch (GeneralSecurityException impossible) {
            throw new IllegalStateException("every Java has " + HMAC, impossible);
        }
    }

    /** The next message. The limit is asked for once its length is known, as it may have changed during the wait. */
    byte[] read(IntSupplier maxBytes) throws IOException {
        int length = in.readInt();
        int limit = maxBytes.getAsInt();
        if (length < 0 || length > limit) {
            throw new ProtocolException("sent a message of more than " + limit + " bytes");
        }
        byte[] payload = in.readNBytes(length);
        byte[] tag = in.readNBytes(reading.getMacLength());
        if (tag.length < reading.getMacLength()) {
            throw new EOFException();
        } else if (!MessageDigest.isEqual(tag, tag(reading, read++, payload))) {
            throw new ProtocolException("sent a message that is not authentic");
        }
        return payload;
    }

    void write(byte[] payload) throws IOException {
        out.writeInt(payload.length);
        out.write(payload);
        out.write(tag(writing, written++, payload));
    }

    void flush() throws IOException {
        out.flush();
    }

    private static byte[] tag(Mac mac, long count, byte[] payload) {
        mac.update(ByteBuffer.allocate(Long.BYTES).putLong(count).array());
        return mac.doFinal(payload);
    }
}
