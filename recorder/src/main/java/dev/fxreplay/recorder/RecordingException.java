package dev.fxreplay.recorder;

import dev.fxreplay.sim.BadInputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;

/** A recording cannot be read or written. The message names it and the cause and, for damage, the frame. */
public final class RecordingException extends BadInputException {
    private static final long serialVersionUID = 1;

    RecordingException(Object recording, String problem) {
        super(recording + ": " + problem);
    }

    RecordingException(Object recording, String problem, IOException cause) {
        super(recording + ": " + problem + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof NoSuchFileException missing) {
            return missing.getFile() + " does not exist";
        } else if (cause instanceof FileAlreadyExistsException obstacle) {
            return obstacle.getFile() + " is in the way";
        }
        return cause.getMessage() == null ? cause.getClass().getSimpleName() : cause.getMessage();
    }
}
