package dev.fxreplay.replayer.html;

/**
 * What the page can draw. In a chunk each is its code, an object and its operands, all as signed varints; a text is an
 * index into the chunk's texts, and follows in place on first use. {@code chunks.js} has the same table.
 */
enum Mark {
    /** The object operand is the frame of the marks that follow. */
    FRAME(0),
    /** Label. */
    OBJECT(1),
    DELETED(2),
    /** Effect, name, priority, the frame in which it started. */
    STARTED(3),
    /** Effect. */
    ENDED(4),
    /** Effect, stop reason. */
    STOP_REASON(5),
    /** Effect. It refused the end that was just marked. */
    REFUSED_STOP(6),
    /** Effect. Once a frame at most. */
    SUSPENDED(7),
    /** Effect, 1 if it stays suspended as the frame ends and 0 once it no longer does. */
    STAYS_SUSPENDED(8),
    /** Effect, name. */
    RENAMED(9),
    /** Name, what AddEffect returned. */
    NOT_ADDED(10),
    /** Cause, change asked for, what the effects added to that. */
    HARM(11),
    /** Energy as the frame ends. */
    ENERGY(12),
    /** 1 or 0. */
    ALIVE(13),
    /** Text. */
    INPUT(14),
    /** Text. */
    LOG(15),
    /** Text. */
    ERROR(16),
    /** The marks so far gave the state in which the chunk starts. */
    KEYFRAME_END(17);

    final int code;

    Mark(int code) {
        this.code = code;
    }
}
