package dev.fxreplay.sim.value;

/** The hash functions behind every digest. Recordings depend on them, so they never change. */
public final class Digests {
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private Digests() {}

    /** Spreads every bit of {@code x} over the result; one to one. */
    public static long mix(long x) {
        long h = (x + GOLDEN) * 0xD6E8FEB86659FD93L;
        h = (h ^ (h >>> 32)) * 0xD6E8FEB86659FD93L;
        return h ^ (h >>> 32);
    }

    /** Appends {@code x} to a running hash in which order matters. */
    public static long chain(long hash, long x) {
        return (Long.rotateLeft(hash, 23) ^ x) * GOLDEN;
    }

    /** A hash of all of the text's UTF-16 units. */
    public static long text(String text) {
        long hash = text.length();
        for (int i = 0; i < text.length(); i++) {
            hash = chain(hash, text.charAt(i));
        }
        return mix(hash);
    }
}
