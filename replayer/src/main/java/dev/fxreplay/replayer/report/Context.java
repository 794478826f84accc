package dev.fxreplay.replayer.report;

import dev.fxreplay.sim.event.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the recordings add to the events of the divergent frame.
 *
 * @param origin how the effect at the root of the chain came to be: chains of earlier events, oldest first, each of which
 *     creates the effect that the next starts from
 * @param aftermath null without hashes
 */
public record Context(
        List<List<Event>> origin,
        ScriptExcerpt scripts,
        @Nullable Aftermath aftermath) {
    public static final Context NONE = new Context(List.of(), ScriptExcerpt.NONE, null);
}
