package dev.fxreplay.sim.lockstep;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** One end of a link: numbers what goes out, and puts what comes in into order, once each. */
final class Channel {
    /** More than the protocol ever has under way. */
    private static final int WINDOW = 4 * Timing.MAX_INPUT_DELAY;

    private final Consumer<Packet> transport;
    private final Map<Long, Message> early = new HashMap<>();
    private long sent;
    private long received;

    Channel(Consumer<Packet> transport) {
        this.transport = transport;
    }

    void send(Message message) {
        transport.accept(new Packet(sent++, message));
    }

    /** Hands on every message that this packet makes due. */
    void receive(Packet packet, Consumer<Message> handler) {
        if (packet.sequence() < received) {
            return;
        }
        Breach.unless(packet.sequence() - received < WINDOW, "sent a packet far out of sequence");
        early.putIfAbsent(packet.sequence(), packet.message());
        for (Message next = early.remove(received); next != null; next = early.remove(received)) {
            received++;
            handler.accept(next);
        }
    }
}
