package dev.fxreplay.sim;

import org.jspecify.annotations.Nullable;

/** A file or argument is unreadable, damaged or incomplete. The message names it and the cause, for a user to read. */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
