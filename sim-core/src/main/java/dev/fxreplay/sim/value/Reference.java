package dev.fxreplay.sim.value;

/** A value that stands for an object: the live object itself, or an {@link ObjectRef}. */
public interface Reference {
    /** The object's number, which a match never uses twice. */
    int number();

    /** Whether this is a live object that has been deleted, and so reads as nil. */
    boolean isDeleted();
}
