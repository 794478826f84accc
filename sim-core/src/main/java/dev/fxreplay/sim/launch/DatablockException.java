package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.SourcePosition;
import org.jspecify.annotations.Nullable;

/** A datablock that cannot be loaded. */
public final class DatablockException extends BadInputException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final int offset;
    private final transient @Nullable SourcePosition position;

    DatablockException(String reason, int offset, @Nullable SourcePosition position) {
        super(position == null ? reason : position + ": " + reason);
        this.reason = reason;
        this.offset = offset;
        this.position = position;
    }

    DatablockException(String reason, @Nullable SourcePosition position) {
        this(reason, 0, position);
    }

    /** The message without the place. */
    public String reason() {
        return reason;
    }

    /** For a mistake in a formula, where in its text. */
    public int offset() {
        return offset;
    }

    /** Where the field or datablock is written, if it was given. */
    public @Nullable SourcePosition position() {
        return position;
    }
}
