package dev.fxreplay.recorder;

import java.util.Arrays;

/** Maps digests, whose bits are already spread, to positive numbers by open addressing. */
final class DigestTable {
    private final int slotsPerEntry;
    /** Pairs of digest and number. */
    private long[] slots = new long[2 * 256];

    private int size;

    DigestTable(int slotsPerEntry) {
        this.slotsPerEntry = slotsPerEntry;
    }

    int size() {
        return size;
    }

    /** 0 if there is none. */
    int get(long digest) {
        long[] table = slots;
        int slot = home(table, digest);
        return (int) table[(table[slot] == digest ? slot : probe(table, slot, digest)) + 1];
    }

    /** Adds a digest that is not there yet. */
    void put(long digest, int number) {
        if (2 * slotsPerEntry * ++size > slots.length) {
            long[] old = slots;
            slots = new long[2 * old.length];
            for (int i = 0; i < old.length; i += 2) {
                if (old[i + 1] != 0) {
                    place(old[i], old[i + 1]);
                }
            }
        }
        place(digest, number);
    }

    void clear() {
        Arrays.fill(slots, 0);
        size = 0;
    }

    private void place(long digest, long number) {
        int slot = probe(slots, home(slots, digest), digest);
        slots[slot] = digest;
        slots[slot + 1] = number;
    }

    private static int home(long[] table, long digest) {
        return (int) (digest >>> 36) & (table.length - 2);
    }

    private static int probe(long[] table, int home, long digest) {
        int slot = home;
        while (table[slot] != digest && table[slot + 1] != 0) {
            slot = (slot + 2) & (table.length - 2);
        }
        return slot;
    }
}
