package dev.fxreplay.script.syntax;

/** Unwinds the parser to the next place where it can resume. The diagnostic has been recorded by then. */
final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SyntaxError() {
        super(null, null, false, false);
    }
}
