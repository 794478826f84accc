package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.event.Event;
import java.util.Comparator;
import java.util.List;

/**
 * The first frame on which peers differ.
 *
 * @param camps the groups that agree among themselves, largest first
 */
public record Desync(int frame, List<Camp> camps) implements Outcome {
    /** The events of one frame that a peer keeps and sends. Its journal has the rest. */
    public static final int EVENTS_KEPT = 200_000;

    public Desync {
        if (camps.size() < 2) {
            throw new IllegalArgumentException("a desync takes two camps");
        }
        camps = camps.stream()
                .sorted(Comparator.comparingInt((Camp camp) -> -camp.peers().size()))
                .toList();
    }

    /**
     * Peers with the same hashes.
     *
     * @param events theirs of that frame. The frame's end is missing if there were too many, and all are if these
     *     peers went before they had sent them.
     */
    public record Camp(List<String> peers, long stateHash, long chainHash, List<Event> events) {
        public Camp {
            if (peers.isEmpty()) {
                throw new IllegalArgumentException("a camp takes a peer");
            }
            peers = List.copyOf(peers);
            events = List.copyOf(events);
        }
    }

    /** The peers outside the largest camp. Empty if no camp is larger than all others, as with two peers. */
    public List<String> oddOnesOut() {
        if (camps.get(0).peers().size() == camps.get(1).peers().size()) {
            return List.of();
        }
        return camps.stream().skip(1).flatMap(camp -> camp.peers().stream()).toList();
    }
}
