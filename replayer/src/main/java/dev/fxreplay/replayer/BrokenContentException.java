package dev.fxreplay.replayer;

import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.sim.BadInputException;
import java.util.List;
import java.util.stream.Collectors;

/** The content was found, but has errors that keep it from running. The message lists them. */
public final class BrokenContentException extends BadInputException {
    private static final long serialVersionUID = 1;

    BrokenContentException(List<Diagnostic> errors) {
        super("the content has errors:\n"
                + errors.stream().map(Diagnostic::toString).collect(Collectors.joining("\n")));
    }
}
