package dev.fxreplay.sim.lockstep;

import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/** Keeps the events of the frames whose hashes may yet turn out to differ. */
final class RecentFrames implements Consumer<Event> {
    private final int count;
    private final Deque<List<Event>> frames = new ArrayDeque<>();
    private List<Event> current = new ArrayList<>();

    RecentFrames(int count) {
        this.count = count;
    }

    @Override
    public void accept(Event event) {
        boolean last = event.kind() == EventKind.FRAME_END;
        if (last || current.size() < Desync.EVENTS_KEPT - 1) {
            current.add(event);
        }
        if (last) {
            frames.add(current);
            current = new ArrayList<>();
            if (frames.size() > count) {
                frames.remove();
            }
        }
    }

    /** The hashes of the latest frame. They come from its events because a set-up that aborts leaves no world. */
    Message.Checksum checksum(boolean ended) {
        List<Event> events = frames.getLast();
        Event end = events.get(events.size() - 1);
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
