package dev.fxreplay.script.pack;

import dev.fxreplay.sim.BadInputException;

/** Content or a match file that is missing, damaged or beyond a limit. The message names the place and the cause. */
public final class ContentException extends BadInputException {
    private static final long serialVersionUID = 1;

    /** A fault of a whole file or folder. */
    public ContentException(String path, String cause) {
        super(path + ": " + cause);
    }

    /** A fault on one line of a file, counted from 1. */
    public ContentException(String path, int line, String cause) {
        super(path + ":" + line + ": " + cause);
    }
}
