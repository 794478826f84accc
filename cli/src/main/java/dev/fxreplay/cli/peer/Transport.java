package dev.fxreplay.cli.peer;

import dev.fxreplay.sim.lockstep.Packet;
import dev.fxreplay.sim.lockstep.Peer;

/** What links this process's peer to the coordinator. All of it is called on the match's thread. */
interface Transport extends AutoCloseable {
    void send(Packet packet);

    /** From now on, hands the coordinator's packets to the peer. */
    void deliverTo(Peer peer);

    /** Looks after timeouts. Time that this process has just spent on a frame counts against nobody. */
    default void attend(boolean ranFrame) {}

    /** Whether others still depend on this process, though its own peer is done. */
    default boolean isNeeded() {
        return false;
    }

    /** Sends what is queued, and lets the other ends take it. */
    void finish() throws InterruptedException;

    @Override
    void close();
}
