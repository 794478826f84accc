package dev.fxreplay.replayer.minimize;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays any inputs on two sides. A recording cannot be one of them, as it knows the outcome of its own inputs alone: it
 * takes the content or the build that made it.
 */
public interface Trial {
    /** Plays the inputs on both sides, up to that frame. Returns the report if they diverge, and otherwise null. */
    @Nullable
    Report run(List<Input> inputs, int lastFrame);

    /** Two sets of content, on this build and in this process. */
    static Trial of(MatchContent first, Settings firstSettings, MatchContent second, Settings secondSettings) {
        return new ContentTrial(first, firstSettings, second, secondSettings);
    }
}
