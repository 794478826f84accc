package dev.fxreplay.replayer.trace;

/** What is wrong with one line. Whoever knows its file and number adds them. */
final class Malformed extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    Malformed(String cause) {
        super(cause);
    }

    static void unless(boolean fine, String cause) {
        if (!fine) {
            throw new Malformed(cause);
        }
    }
}
