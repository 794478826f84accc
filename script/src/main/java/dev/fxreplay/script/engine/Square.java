package dev.fxreplay.script.engine;

import dev.fxreplay.sim.SimObject;
import java.util.Arrays;

/** The objects in one square of the landscape, in run order, with what a scan reads side by side in memory. */
final class Square {
    /** What an object looked like when it was filed. */
    static final class Entry {
        final SimObject object;
        int x;
        int y;
        long order;
        boolean isFiled;
        boolean isLarge;
        boolean isStale;

        Entry(SimObject object) {
            this.object = object;
        }
    }

    Entry[] entries = new Entry[0];
    SimObject[] objects = new SimObject[0];

    /** For each entry its id, then x and y in one. */
    long[] facts = new long[0];

    int size;

    void add(Entry entry) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size + 4);
            objects = Arrays.copyOf(objects, entries.length);
            facts = Arrays.copyOf(facts, 2 * entries.length);
        }
        int at = placeOf(entry);
        shift(at, at + 1);
        entries[at] = entry;
        objects[at] = entry.object;
        facts[2 * at] = entry.object.id().bits();
        facts[2 * at + 1] = (long) entry.x << 32 | Integer.toUnsignedLong(entry.y);
    }

    void remove(Entry entry) {
        int at = placeOf(entry);
        shift(at + 1, at);
    }

    private void shift(int from, int to) {
        System.arraycopy(entries, from, entries, to, size - from);
        System.arraycopy(objects, from, objects, to, size - from);
        System.arraycopy(facts, 2 * from, facts, 2 * to, 2 * (size - from));
        size += to - from;
    }

    private int placeOf(Entry entry) {
        int low = 0;
        for (int high = size; low < high; ) {
            int middle = (low + high) >>> 1;
            if (entries[middle].order < entry.order) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
