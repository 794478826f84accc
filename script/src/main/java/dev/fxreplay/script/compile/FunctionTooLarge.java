package dev.fxreplay.script.compile;

/** Gives up on a function as soon as it cannot fit a JVM method, before time and memory go into the rest of it. */
final class FunctionTooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;

    FunctionTooLarge() {
        super(null, null, false, false);
    }
}
