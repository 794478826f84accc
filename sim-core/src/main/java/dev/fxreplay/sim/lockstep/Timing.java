package dev.fxreplay.sim.lockstep;

/**
 * How the host times a match.
 *
 * @param inputDelay after frame F a peer submits its inputs for frame F plus this
 * @param runAhead how many frames may run while earlier hashes are still under way. With 0 a desync stops every peer on
 *     its very frame, and each frame costs a round trip. More hides latency: the desync is still reported for its own
 *     frame, but peers may have run that many frames past it.
 * @param lastFrame the match ends after this frame, unless the content ends it sooner
 */
public record Timing(int inputDelay, int runAhead, int lastFrame) {
    public static final int MAX_INPUT_DELAY = 100;

    public Timing {
        if (inputDelay < 1 || inputDelay > MAX_INPUT_DELAY) {
            throw new IllegalArgumentException(
                    "the input delay must be 1 to " + MAX_INPUT_DELAY + " frames, not " + inputDelay);
        } else if (runAhead < 0 || runAhead >= inputDelay) {
            throw new IllegalArgumentException("with an input delay of " + inputDelay + ", peers can run 0 to "
                    + (inputDelay - 1) + " frames ahead, not " + runAhead);
        } else if (lastFrame < 0) {
            throw new IllegalArgumentException("frames count from 0, not " + lastFrame);
        }
    }
}
