package dev.fxreplay.cli.peer;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

/** Relays one joiner to a host on loopback, and after so many bytes swallows all that the joiner says. */
final class SilentRelay implements AutoCloseable {
    private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());

    SilentRelay(int hostPort, int bytes) throws IOException {
        Mailbox.background("relay", () -> {
            try (Socket joiner = server.accept();
                    Socket host = new Socket(InetAddress.getLoopbackAddress(), hostPort)) {
                Mailbox.background("relay-back", () -> copy(host, joiner, Long.MAX_VALUE));
                copy(joiner, host, bytes);
            } catch (IOException closed) {
                // The test is over.
            }
        });
    }

    private static void copy(Socket from, Socket to, long limit) {
        try {
            to.setTcpNoDelay(true);
            InputStream in = from.getInputStream();
            OutputStream out = to.getOutputStream();
            byte[] buffer = new byte[4096];
            long passed = 0;
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                out.write(buffer, 0, passed < limit ? count : 0);
                passed += count;
            }
        } catch (IOException closed) {
            // One end has gone.
        }
    }

    int port() {
        return server.getLocalPort();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
