package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.event.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run's side of a divergence.
 *
 * @param event the first event that differs; null if this side has no more, or its events are not at hand
 * @param chain the events that are open around it, outermost first
 * @param toField what leads on from there to this side's write of the first differing field, which comes last; empty if
 *     this side does not write it
 * @param frameEvents the events of the frame, or of a very long one those around the difference; empty if they are not at hand
 * @param after the state after them
 */
public record Branch(
        @Nullable Event event, List<Event> chain, List<Event> toField, List<Event> frameEvents, MatchState after) {

    /** A side of which only hashes are known. */
    public static Branch unknown() {
        return new Branch(null, List.of(), List.of(), List.of(), new MatchState());
    }

    /** A side whose frame is known, but has nothing to be held against. */
    public static Branch alone(List<Event> frameEvents, MatchState before) {
        MatchState after = before.copy();
        return new Branch(null, List.of(), List.of(), Frames.play(frameEvents, after), after);
    }

    Branch with(MatchState state) {
        return new Branch(event, chain, toField, frameEvents, state);
    }

    /** The frame's events, one a line and without source positions, for a tool that compares texts. */
    public String listing() {
        StringBuilder text = new StringBuilder();
        for (Event each : frameEvents) {
            text.append(EventText.indented(each, after)).append('\n');
        }
        return text.toString();
    }
}
