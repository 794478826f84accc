package dev.fxreplay.cli.peer;

import dev.fxreplay.sim.lockstep.Message;
import dev.fxreplay.sim.lockstep.Packet;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One TCP connection, with a thread to read and one to write, so that no peer can hold the match's thread up. */
final class Connection {
    /** A host with nothing to say sends an empty message this often, so that joiners can tell waiting from silence. */
    private static final long HEARTBEAT_MILLIS = 200;

    private final Socket socket;
    private final String secret;
    private final boolean isHost;
    private final Mailbox mailbox;

    /** Nothing stands for the end. The protocol keeps this short: no frame is released before the last is answered. */
    private final BlockingQueue<Optional<Packet>> outbox = new LinkedBlockingQueue<>();

    private volatile int maxBytes;
    private volatile boolean finishing;
    private @Nullable Thread reader;

    Connection(Socket socket, String secret, boolean isHost, Mailbox mailbox) {
        this.socket = socket;
        this.secret = secret;
        this.isHost = isHost;
        this.mailbox = mailbox;
        maxBytes = isHost ? Seal.MAX_HELLO_BYTES : Seal.MAX_BULK_BYTES;
    }

    /** Shakes hands and reads. Both listeners run on the match's thread; the second learns why the connection ended. */
    void start(Consumer<Packet> received, Consumer<String> ended) {
        reader = Mailbox.background("peer-reader", () -> {
            try {
                Seal seal = new Seal(socket, secret, isHost);
                Mailbox.background("peer-writer", () -> write(seal));
                read(seal, received);
            } catch (IOException broken) {
                mailbox.post(() -> ended.accept(describe(broken)));
            } catch (InterruptedException closed) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private static String describe(IOException broken) {
        if (broken instanceof ProtocolException) {
            return String.valueOf(broken.getMessage());
        }
        return broken instanceof SocketTimeoutException ? "fell silent" : "closed the connection";
    }

    private void read(Seal seal, Consumer<Packet> received) throws IOException, InterruptedException {
        Throttle throttle = new Throttle(System.nanoTime());
        while (true) {
            byte[] payload = seal.read(() -> maxBytes);
            if (payload.length > 0 && !finishing) {
                Packet packet = PacketCodec.decode(payload);
                if (isHost && packet.message() instanceof Message.Hello) {
                    maxBytes = Seal.MAX_PLAY_BYTES;
                }
                mailbox.hand(() -> received.accept(packet));
            }
            TimeUnit.NANOSECONDS.sleep(throttle.delayAfter(payload.length, System.nanoTime()));
        }
    }

    void send(Packet packet) {
        if (packet.message() instanceof Message.Halt || packet.message() instanceof Message.StateRequest) {
            maxBytes = Seal.MAX_BULK_BYTES;
        }
        outbox.add(Optional.of(packet));
    }

    private void write(Seal seal) {
        try {
            while (true) {
                Optional<Packet> next = outbox.poll(HEARTBEAT_MILLIS, TimeUnit.MILLISECONDS);
                if (next != null && next.isEmpty()) {
                    seal.flush();
                    socket.shutdownOutput();
                    return;
                } else if (next != null || isHost) {
                    seal.write(next == null ? Seal.EMPTY : PacketCodec.encode(next.get()));
                }
                if (outbox.isEmpty()) {
                    seal.flush();
                }
            }
        } catch (IOException | InterruptedException broken) {
            // The reader meets the same fate, and reports it.
        }
    }

    /** Sends what is queued, and then the end of the stream. Closing at once could cut the last words off. */
    void finish() {
        finishing = true;
        outbox.add(Optional.empty());
    }

    /** Whether the other end has closed too, or the connection has broken. */
    boolean isDone() {
        return reader == null || !reader.isAlive();
    }

    void close() {
        finish();
        if (reader != null) {
            reader.interrupt();
        }
        try {
            socket.close();
        } catch (IOException alreadyBroken) {
            // There is nothing left to lose.
        }
    }

    /** The other end's address. */
    @Override
    public String toString() {
        return socket.getInetAddress().getHostAddress() + ":" + socket.getPort();
    }
}
