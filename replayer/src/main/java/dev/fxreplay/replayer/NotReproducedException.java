package dev.fxreplay.replayer;

import dev.fxreplay.sim.BadInputException;
import java.nio.file.Path;

/** The events of a compact recording cannot be restored, because the content at hand plays it differently. */
public final class NotReproducedException extends BadInputException {
    private static final long serialVersionUID = 1;

    NotReproducedException(Path recording, int frame) {
        super(recording + " is compact, and the content at hand plays its frame " + frame
                + " differently; name the content that recorded it with --content");
    }
}
