package dev.fxreplay.replayer.report;

/**
 * What the state hashes say from the first divergence on. A frame that does not exist is {@link #NEVER}.
 *
 * @param stateDiffersAt the first frame after which the states differ; events such as cues can differ long before
 * @param healsAt the first later frame after which they are the same again
 * @param partsAgainAt the first frame after that in which they differ once more
 * @param lastFrame the last frame that was compared
 */
public record Aftermath(int stateDiffersAt, int healsAt, int partsAgainAt, int lastFrame) {
    public static final int NEVER = -1;

    /** Before any frame is compared. */
    public static final Aftermath NONE = new Aftermath(NEVER, NEVER, NEVER, NEVER);

    /** The aftermath with one more frame. */
    public Aftermath after(int frame, boolean sameState) {
        if (stateDiffersAt == NEVER) {
            return new Aftermath(sameState ? NEVER : frame, NEVER, NEVER, frame);
        } else if (healsAt == NEVER) {
            return new Aftermath(stateDiffersAt, sameState ? frame : NEVER, NEVER, frame);
        }
        return new Aftermath(
                stateDiffersAt, healsAt, partsAgainAt == NEVER && !sameState ? frame : partsAgainAt, frame);
    }

    /** Whether the states differed and then met again, at least for a while. */
    public boolean heals() {
        return healsAt != NEVER;
    }

    String describe(int divergentFrame) {
        if (stateDiffersAt == NEVER) {
            return "only events differ: the state is the same after every frame up to " + lastFrame;
        }
        String onset =
                stateDiffersAt == divergentFrame ? "" : "the state first differs after frame " + stateDiffersAt + "; ";
        if (!heals()) {
            return onset + "the states still differ at frame " + lastFrame + ", the last that both reach";
        }
        return onset + "it heals: the states are the same again after frame " + healsAt
                + (partsAgainAt == NEVER ? ", and stay so up to " + lastFrame : ", until frame " + partsAgainAt);
    }
}
