package dev.fxreplay.recorder;

import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.MatchAborted;

/**
 * How a recorded match ended.
 *
 * @param message for people, or empty; it is never compared
 */
public record Ending(Reason reason, String message) {
    public static final Ending STOPPED = new Ending(Reason.STOPPED, "");
    public static final Ending GAME_OVER = new Ending(Reason.GAME_OVER, "");

    /** Why there are no more frames. */
    public enum Reason {
        /** The host stopped the match: at a frame limit, or at the end of its inputs. */
        STOPPED,
        /** The content ended the match. */
        GAME_OVER,
        /** The last frame broke off. */
        ABORTED,
        /** Peers disagreed about the last frame. */
        DESYNC,
        /** These frames were rescued from a damaged or incomplete recording. */
        SALVAGED
    }

    /** The ending of a match that has run without being aborted. */
    public static Ending of(World world) {
        return world.isOver() ? GAME_OVER : STOPPED;
    }

    public static Ending aborted(MatchAborted abort) {
        return new Ending(Reason.ABORTED, abort.getMessage());
    }
}
