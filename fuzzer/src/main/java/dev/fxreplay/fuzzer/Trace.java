package dev.fxreplay.fuzzer;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** How a match's visible state and its random generator went, frame by frame, for comparing paired matches. */
final class Trace {
    /**
     * The first frame after which two matches differ.
     *
     * @param sameDraws whether both had drawn the same random numbers until then
     */
    record Parting(int frame, boolean sameDraws) {}

    private int[] frames = new int[64];
    private long[] digests = new long[64];
    private int[] randoms = new int[64];
    private int size;

    void clear() {
        size = 0;
    }

    /** Notes how things stand in a frame. A later note for the same frame replaces it. */
    void note(int frame, long digest, int random) {
        if (size > 0 && frames[size - 1] == frame) {
            size--;
        } else if (size == frames.length) {
            frames = Arrays.copyOf(frames, 2 * size);
            digests = Arrays.copyOf(digests, 2 * size);
            randoms = Arrays.copyOf(randoms, 2 * size);
        }
        frames[size] = frame;
        digests[size] = digest;
        randoms[size++] = random;
    }

    /** Null if both agree up to that frame. Both start with a note for frame 0. */
    @Nullable
    Parting partingFrom(Trace other, int lastFrame) {
        boolean sameDraws = true;
        int mine = 0;
        int theirs = 0;
        while (true) {
            int frame = Math.min(frameAt(mine + 1), other.frameAt(theirs + 1));
            if (frame > lastFrame) {
                return null;
            }
            mine += frameAt(mine + 1) == frame ? 1 : 0;
            theirs += other.frameAt(theirs + 1) == frame ? 1 : 0;
            sameDraws &= randoms[mine] == other.randoms[theirs];
            if (digests[mine] != other.digests[theirs]) {
                return new Parting(frame, sameDraws);
            }
        }
    }

    private int frameAt(int index) {
        return index < size ? frames[index] : Integer.MAX_VALUE;
    }
}
