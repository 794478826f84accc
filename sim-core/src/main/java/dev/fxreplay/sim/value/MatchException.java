package dev.fxreplay.sim.value;

import org.jspecify.annotations.Nullable;

/** Something that content did wrong while it ran. The message gives the cause alone, and the site the place. */
public abstract sealed class MatchException extends RuntimeException permits ScriptError, MatchAborted {
    private static final long serialVersionUID = 1;

    private int site;

    MatchException(String message, @Nullable Throwable cause) {
        super(message, cause, false, false);
    }

    @Override
    public final String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** Where it happened, for {@code Content.position}; 0 if not in a script. */
    public final int site() {
        return site;
    }

    /** Sets the site, unless one is set. The simulator does so when it catches the exception. */
    public final void locate(int site) {
        if (this.site == 0) {
            this.site = site;
        }
    }
}
