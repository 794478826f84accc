package dev.fxreplay.sim.event;

/** The kinds of event. Each input, call and callback is closed by a {@link #RETURN} or an {@link #ERROR}. */
public enum EventKind {
    /** A command from outside. Its first argument is its target, as it was given. */
    INPUT,
    /** A command that content issued. */
    CALL,
    /** The simulator called content. */
    CALLBACK,
    /** The innermost open event ended with a result. */
    RETURN,
    /** The innermost open event was aborted. */
    ERROR,
    /** A field took a new value; with arguments, the element of it at that path did. */
    WRITE,
    /** A random number was taken; the argument is its bound. */
    DRAW,
    /** Output for the host that changes no state. */
    CUE,
    /** The frame is complete. */
    FRAME_END;

    /** Whether other events nest inside one of this kind. */
    public boolean opens() {
        return this == INPUT || this == CALL || this == CALLBACK;
    }

    public boolean closes() {
        return this == RETURN || this == ERROR;
    }
}
