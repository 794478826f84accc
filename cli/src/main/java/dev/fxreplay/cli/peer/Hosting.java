package dev.fxreplay.cli.peer;

import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.lockstep.Coordinator;
import dev.fxreplay.sim.lockstep.Packet;
import dev.fxreplay.sim.lockstep.Peer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Listens for peers and serves the coordinator to them, and to this process's own peer. */
final class Hosting implements Transport {
    /** Connections that have not said hello yet. Beyond these the oldest makes room, so idle ones lock nobody out. */
    static final int MAX_STRANGERS = Coordinator.MAX_PEERS;

    /** Refusals that are reported. Anyone who can reach the port could otherwise fill the log. */
    private static final int REFUSALS_REPORTED = 100;

    private final Coordinator coordinator;
    private final Duration timeout;
    private final Mailbox mailbox;
    private final Consumer<String> notices;
    private final ServerSocket server;
    private final Endpoint endpoint;
    private final Coordinator.Link own;
    private final List<Guest> guests = new ArrayList<>();
    private @Nullable Peer peer;
    private int refusals;

    private final class Guest {
        final Connection connection;
        final Coordinator.Link link;

        /** Since when it has owed something: a hello, a message of the match, or after its dismissal to close. */
        long owingSince = System.nanoTime();

        boolean dismissed;

        Guest(Socket socket) {
            connection = new Connection(socket, endpoint.secret(), true, mailbox);
            link = coordinator.connect(connection::send);
            connection.start(link::receive, link::drop);
        }

        boolean isStranger() {
            return !link.hasPlayed() && (dismissed || link.name().isEmpty());
        }
    }

    Hosting(Endpoint wanted, Coordinator coordinator, Duration timeout, Mailbox mailbox, Consumer<String> notices)
            throws IOException {
        this.coordinator = coordinator;
        this.timeout = timeout;
        this.mailbox = mailbox;
        this.notices = notices;
        try {
            server = new ServerSocket(
                    wanted.address().getPort(), 0, wanted.address().getAddress());
        } catch (BindException taken) {
            throw new BadInputException("cannot listen on " + wanted + ": " + taken.getMessage());
        }
        endpoint = wanted.withPort(server.getLocalPort());
        own = coordinator.connect(packet -> mailbox.post(() -> {
            if (peer != null) {
                peer.receive(packet);
            }
        }));
    }

    /** With the port that was chosen, if 0 was asked for. */
    Endpoint endpoint() {
        return endpoint;
    }

    @Override
    public void send(Packet packet) {
        mailbox.post(() -> own.receive(packet));
    }

    /** The own peer's hello is in the mailbox before any other, so it is the one that gives joiners their state. */
    @Override
    public void deliverTo(Peer local) {
        peer = local;
        Mailbox.background("peer-acceptor", () -> {
            try {
                while (true) {
                    Socket socket = server.accept();
                    mailbox.hand(() -> admit(socket));
                }
            } catch (IOException | InterruptedException closed) {
                if (!server.isClosed()) {
                    mailbox.post(() -> notices.accept("No more peers can join: " + closed.getMessage()));
                }
            }
        });
    }

    private void admit(Socket socket) {
        List<Guest> strangers = guests.stream().filter(Guest::isStranger).toList();
        if (strangers.size() >= MAX_STRANGERS) {
            Guest oldest = strangers.get(0);
            oldest.link.drop("did not say hello");
            oldest.connection.close();
            guests.remove(oldest);
        }
        guests.add(new Guest(socket));
    }

    @Override
    public void attend(boolean ranFrame) {
        long now = System.nanoTime();
        for (Guest guest : List.copyOf(guests)) {
            boolean overdue = now - guest.owingSince > timeout.toNanos();
            if (guest.dismissed) {
                if (overdue || guest.connection.isDone()) {
                    guest.connection.close();
                    guests.remove(guest);
                }
            } else if (guest.link.dismissal() != null) {
                dismiss(guest, now);
            } else if (!guest.isStranger() && (ranFrame || !guest.link.isAwaited())) {
                guest.owingSince = now;
            } else if (overdue) {
                guest.link.drop(guest.isStranger() ? "did not say hello" : "fell silent");
            }
        }
    }

    private void dismiss(Guest guest, long now) {
        guest.dismissed = true;
        guest.owingSince = now;
        guest.connection.finish();
        if (!guest.link.hasPlayed() && refusals++ < REFUSALS_REPORTED) {
            String who = guest.link.name().isEmpty() ? "it" : guest.link.name();
            notices.accept("Refused " + guest.connection + ": " + who + " " + guest.link.dismissal());
        }
    }

    @Override
    public boolean isNeeded() {
        return !coordinator.isOver();
    }

    /** Only those who played to the end are waited for: they need the verdict. */
    @Override
    public void finish() throws InterruptedException {
        attend(true);
        guests.forEach(guest -> guest.connection.finish());
        long start = System.nanoTime();
        while (System.nanoTime() - start < timeout.toNanos()
                && guests.stream()
                        .anyMatch(guest -> !guest.dismissed && guest.link.hasPlayed() && !guest.connection.isDone())) {
            mailbox.work(TimeUnit.MILLISECONDS.toNanos(5));
        }
    }

    @Override
    public void close() {
        guests.forEach(guest -> guest.connection.close());
        try {
            server.close();
        } catch (IOException unclosable) {
            throw new UncheckedIOException(unclosable);
        }
    }
}
