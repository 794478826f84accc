package dev.fxreplay.recorder;

import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.Container;

/**
 * Spaces snapshots by the work between them. A seek decodes at most one such stretch, and a snapshot costs a small share
 * of the stretch that follows it, however large the state.
 */
final class SnapshotSchedule {
    private static final long MIN_EVENTS = 550_000;
    private static final int EVENTS_PER_FIELD = 110;
    /** What reading a frame costs apart from its events. */
    private static final int EVENTS_PER_FRAME = 8;
    /** Until a snapshot has measured the state, the set-up stands for its size. */
    private static final int EVENTS_PER_SET_UP_EVENT = 16;

    private long work;
    private long due;

    /** Asked after each frame, with the totals so far. */
    boolean isDue(int frames, long events) {
        work = events + (long) EVENTS_PER_FRAME * frames;
        if (frames == 1) {
            due = Math.max(MIN_EVENTS, EVENTS_PER_SET_UP_EVENT * Math.min(events, 5 * MIN_EVENTS));
        }
        return work >= due;
    }

    void taken(Snapshot snapshot) {
        long size = 0;
        for (Snapshot.EntityState entity : snapshot.entities()) {
            for (Snapshot.FieldValue entry : entity.fields()) {
                size += entry.value() instanceof Container container ? 1 + container.size() / 8 : 1;
            }
        }
        due = work + Math.max(MIN_EVENTS, EVENTS_PER_FIELD * size);
    }
}
