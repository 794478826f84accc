package dev.fxreplay.cli.peer;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.lockstep.Desync;
import dev.fxreplay.sim.lockstep.Outcome;
import dev.fxreplay.sim.lockstep.Peer;

/** How a match ended, in words and as the end mark of a journal. */
final class Outcomes {
    private Outcomes() {}

    static String word(Outcome outcome) {
        if (outcome instanceof Outcome.Finished finished) {
            return finished.abort() == null ? "finished" : "aborted";
        } else if (outcome instanceof Outcome.Left) {
            return "left";
        } else if (outcome instanceof Outcome.Dismissed) {
            return "dismissed";
        }
        return outcome instanceof Outcome.HostLost ? "host-lost" : "desync";
    }

    static String describe(Outcome outcome, Peer peer) {
        String when = peer.world() == null ? "" : " after frame " + (peer.nextFrame() - 1);
        if (outcome instanceof Outcome.Finished finished) {
            return "The match is over; all peers agree up to frame " + finished.frame();
        } else if (outcome instanceof Outcome.Dismissed dismissed) {
            return (when.isEmpty() ? "Refused" : "Dropped" + when) + ": " + peer.name() + " " + dismissed.reason();
        } else if (outcome instanceof Outcome.HostLost lost) {
            return (when.isEmpty() ? "Could not take part" : "Stopped" + when) + ": the host " + lost.reason();
        }
        return outcome instanceof Desync desync ? "Desync in frame " + desync.frame() : "Left the match" + when;
    }

    static Ending ending(Outcome outcome, Peer peer) {
        World world = peer.world();
        if (outcome instanceof Outcome.Finished finished && finished.abort() != null) {
            return Ending.aborted(finished.abort());
        } else if (outcome instanceof Outcome.Finished && world != null) {
            return Ending.of(world);
        }
        return new Ending(
                outcome instanceof Desync ? Ending.Reason.DESYNC : Ending.Reason.STOPPED, describe(outcome, peer));
    }
}
