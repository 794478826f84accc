package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.value.MatchAborted;
import org.jspecify.annotations.Nullable;

/** How a match ended for one peer. */
public sealed interface Outcome permits Outcome.Finished, Outcome.Left, Outcome.Dismissed, Outcome.HostLost, Desync {
    /** All who stayed agree on every frame. If the content aborted the match, it did so for all of them. */
    record Finished(int frame, @Nullable MatchAborted abort) implements Outcome {}

    /** This peer chose to go. */
    record Left() implements Outcome {}

    /** The host refused this peer, or dropped it. */
    record Dismissed(String reason) implements Outcome {}

    /** The link to the host broke, or the host broke the protocol. */
    record HostLost(String reason) implements Outcome {}
}
