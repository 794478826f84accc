package dev.fxreplay.replayer;

import dev.fxreplay.recorder.RecordedFrame;
import dev.fxreplay.replayer.report.Frames;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventKind;
import java.util.Set;
import java.util.function.Consumer;

/** One frame's events, which can be gone through again and again. An endless loop leaves millions, so none are kept. */
interface FrameEvents {
    void forEach(Consumer<Event> consumer);

    static FrameEvents of(RecordedFrame frame) {
        return consumer -> frame.decode(new EventCollector(frame.number(), frame.sourceMap(), consumer));
    }

    /** As {@link Frames#only}. */
    default FrameEvents only(Set<EventKind> kinds) {
        return kinds.size() == EventKind.values().length ? this : consumer -> forEach(Frames.only(kinds, consumer));
    }
}
