package dev.fxreplay.recorder;

/** Bytes that are not what a recorder wrote. Whoever knows the file and frame turns it into a message. */
final class Damage extends RuntimeException {
    private static final long serialVersionUID = 1;

    Damage(String problem) {
        super(problem, null, false, false);
    }

    static void check(boolean sound, String problem) {
        if (!sound) {
            throw new Damage(problem);
        }
    }
}
