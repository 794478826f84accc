package dev.fxreplay.sim;

/**
 * Data derived from the objects to speed up searches; see {@link World#setIndex}. It is not state: a restore discards
 * it, so no answer and no charge may depend on its history.
 */
public interface ObjectIndex {
    /** The object comes or goes, or its {@link Body position}, definition or run order changes. Read it later. */
    void invalidate(SimObject object);
}
