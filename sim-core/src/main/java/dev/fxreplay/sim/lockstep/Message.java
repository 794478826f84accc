package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Peer} and the {@link Coordinator} tell each other. A peer names itself once, in its {@link Hello}; all
 * that follows counts under the name of the link that it came by.
 */
public sealed interface Message {
    /** From a peer: it asks to take part, on these {@link Terms}. */
    record Hello(String name, Map<String, String> facts) implements Message {}

    /** From a peer: all of its inputs for one frame, often none. */
    record Turn(int frame, List<Input> inputs) implements Message {}

    /** From a peer: it has run a frame, with which the content may have ended or aborted the match. */
    record Checksum(int frame, long stateHash, long chainHash, boolean ended) implements Message {}

    /** From a peer, when asked: its state, for a late joiner. */
    record State(Snapshot snapshot) implements Message {}

    /** From a peer, when asked: its events of the frame that differs. */
    record Evidence(List<Event> events) implements Message {}

    /** From a peer: it goes. */
    record Leave() implements Message {}

    /** To a peer: it takes part, from frame 0 or from the one after the snapshot. */
    record Welcome(Timing timing, @Nullable Snapshot snapshot) implements Message {}

    /** To a peer: it is not admitted, or no longer takes part. */
    record Dismissal(String reason) implements Message {}

    /**
     * To all: run this frame.
     *
     * @param turns one for each peer that takes part in it, in the order of their names
     * @param departures those that took part in the frame before, or were about to, and are gone
     */
    record Tick(int frame, List<PeerTurn> turns, List<Departure> departures) implements Message {}

    /** To one peer: send a {@link State}. */
    record StateRequest() implements Message {}

    /** To all: stop, and send {@link Evidence} of this frame. */
    record Halt(int frame) implements Message {}

    /** To all: the diagnosis. */
    record Verdict(Desync desync) implements Message {}

    /** To all: the match is over, and all agree up to this frame. */
    record Finish(int frame) implements Message {}

    /** One peer's share of a {@link Tick}. */
    record PeerTurn(String peer, List<Input> inputs) {}

    /** Who is gone, and why. */
    record Departure(String peer, String reason) {}
}
