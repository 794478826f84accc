package dev.fxreplay.replayer.synctest;

import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds frames against the straight run's, in any order, and keeps the events of the earliest that differs. They must be
 * kept as they happen: content with hidden state would not do the same again.
 */
final class Watcher {
    private final long[] chainHashes;
    private final SourceMap sources;
    private @Nullable List<Event> stray;

    Watcher(long[] chainHashes, SourceMap sources) {
        this.chainHashes = chainHashes;
        this.sources = sources;
    }

    /** A sink for one run of that frame. */
    EventSink watch(int frame) {
        List<Event> events = new ArrayList<>();
        return new EventCollector(frame, sources, events::add).and(new EventSink() {
            @Override
            public boolean wantsDetail() {
                return false;
            }

            @Override
            public void endFrame(int ended, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
                if (chainHash != chainHashes[frame]) {
                    keep(events);
                }
            }
        });
    }

    /** Takes over what another has seen. */
    void adopt(Watcher other) {
        if (other.stray != null) {
            keep(other.stray);
        }
    }

    private void keep(List<Event> events) {
        if (stray == null || events.get(0).frame() < stray.get(0).frame()) {
            stray = events;
        }
    }

    /** The events of the earliest frame that differed, or null. */
    @Nullable
    List<Event> stray() {
        return stray;
    }
}
