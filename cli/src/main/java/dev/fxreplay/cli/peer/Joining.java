package dev.fxreplay.cli.peer;

import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.lockstep.Packet;
import dev.fxreplay.sim.lockstep.Peer;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Proxy;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The connection to another process's match. */
final class Joining implements Transport {
    private static final long RETRY_MILLIS = 100;
    private static final Duration FAREWELL = Duration.ofSeconds(1);

    private final Connection connection;
    private final Mailbox mailbox;

    /** Connects, and keeps trying until the timeout, since the host may still be starting. */
    Joining(Endpoint host, Duration timeout, Mailbox mailbox) throws IOException, InterruptedException {
        this.mailbox = mailbox;
        connection = new Connection(connect(host, timeout), host.secret(), false, mailbox);
    }

    private static Socket connect(Endpoint host, Duration timeout) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (true) {
            Socket socket = new Socket(Proxy.NO_PROXY);
            try {
                socket.connect(host.address(), (int) timeout.toMillis());
                socket.setSoTimeout((int) timeout.toMillis());
                return socket;
            } catch (IOException failure) {
                socket.close();
                if (!(failure instanceof ConnectException) || System.nanoTime() - start > timeout.toNanos()) {
                    throw new BadInputException("no match answers at " + host + ": " + failure.getMessage());
                }
            }
            Thread.sleep(RETRY_MILLIS);
        }
    }

    @Override
    public void send(Packet packet) {
        connection.send(packet);
    }

    @Override
    public void deliverTo(Peer peer) {
        connection.start(peer::receive, peer::hostLost);
    }

    @Override
    public void finish() throws InterruptedException {
        connection.finish();
        long start = System.nanoTime();
        while (!connection.isDone() && System.nanoTime() - start < FAREWELL.toNanos()) {
            mailbox.work(TimeUnit.MILLISECONDS.toNanos(5));
        }
    }

    @Override
    public void close() {
        connection.close();
    }
}
