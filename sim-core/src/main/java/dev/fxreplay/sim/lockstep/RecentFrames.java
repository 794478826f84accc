package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps the events of the frames whose hashes may yet turn out to differ. */
final class RecentFrames implements Consumer<Event> {
    private final int count;
    private final Deque<List<Event>> frames = new ArrayDeque<>();
    private List<Event> current = new ArrayList<>();
    private @Nullable Event latestEnd;

    RecentFrames(int count) {
        this.count = count;
    }

    @Override
    public void accept(Event event) {
        if (current.size() < Desync.EVENTS_KEPT) {
            current.add(event);
        }
        if (event.kind() == EventKind.FRAME_END) {
            latestEnd = event;
            frames.add(current);
            current = new ArrayList<>();
            if (frames.size() > count) {
                frames.remove();
            }
        }
    }

    /** The hashes of the latest frame. They come from its events because a set-up that aborts leaves no world. */
    Message.Checksum checksum(boolean ended) {
        Event end = Objects.requireNonNull(latestEnd);
        return new Message.Checksum(end.frame(), hash(end, 0), hash(end, 1), ended);
    }

    private static long hash(Event end, int index) {
        return HexFormat.fromHexDigitsToLong(String.valueOf(end.args().get(index)));
    }

    List<Event> eventsOf(int frame) {
        return frames.stream()
                .filter(events -> events.get(0).frame() == frame)
                .findFirst()
                .orElseThrow(() -> new Breach("asked for the events of a frame that is not in doubt"));
    }
}
