package dev.fxreplay.replayer;

import dev.fxreplay.recorder.ContentFiles;
import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.FrameReader;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.RecordedFrame;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.report.Branch;
import dev.fxreplay.replayer.state.ImpliedWrites;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A recording, opened for questions: the state at any frame, and the events of any frames. A full recording needs no
 * content. A compact one is replayed, and each frame is checked against its hashes. One thread at a time may use it.
 */
public final class Timeline implements AutoCloseable {
    /** One frame's events, and the state that they start from. */
    record Frame(MatchState before, FrameEvents events) {}

    private final Recording recording;
    private final ContentFinder finder;

    /** For a compact recording; kept, so that questions in the order of frames cost one replay together. */
    private @Nullable Replay replay;

    Timeline(Recording recording, ContentFinder finder) {
        this.recording = recording;
        this.finder = finder;
    }

    /** Opens a journal or an archive. */
    public static Timeline open(Path path) {
        return open(path, new ContentFinder());
    }

    /** Opens a journal or an archive; the finder is asked only if it is compact. */
    public static Timeline open(Path path, ContentFinder finder) {
        return new Timeline(Recording.open(path), finder);
    }

    public Recording recording() {
        return recording;
    }

    public int firstFrame() {
        return recording.firstFrame();
    }

    /** The last whole frame. */
    public int lastFrame() {
        return recording.lastFrame();
    }

    public List<Input> inputs() {
        return recording.inputs();
    }

    /** Whether its events have to be restored by replaying. */
    public boolean isCompact() {
        return recording.header().detail() == Detail.COMPACT;
    }

    /** Whether its events include those of that kind. A foreign trace may lack some. */
    public boolean has(EventKind kind) {
        return isCompact() || recording.header().has(kind);
    }

    /**
     * The state once that frame is complete; the caller may keep and change it. For a trace without writes, it holds the
     * objects and stacks that the calls and callbacks imply.
     */
    public MatchState stateAt(int frame) {
        requireFrame(frame);
        if (!isCompact()) {
            return stateBefore(frame + 1);
        }
        // A world that is aborted in this frame gives no snapshot after it.
        MatchState state = stateBefore(frame);
        play(frame, frame, state);
        return state;
    }

    /** Gives the events of those frames, as far as the recording has them. */
    public void events(int from, int to, Consumer<Event> consumer) {
        int first = Math.max(from, firstFrame());
        play(first, to, new EventCollector(first, sources(), consumer));
    }

    /** The events of one frame. */
    public List<Event> eventsOf(int frame) {
        requireFrame(frame);
        List<Event> events = new ArrayList<>();
        events(frame, frame, events::add);
        return events;
    }

    /** As {@link #events}, with the state just before each event. It is one object, which changes. */
    public void eventsWithState(int from, int to, BiConsumer<Event, MatchState> consumer) {
        int first = Math.max(from, firstFrame());
        if (first <= Math.min(to, lastFrame())) {
            play(first, to, withState(first, consumer));
        }
    }

    /** As {@link #eventsWithState}, but on a live journal it waits for more, until the recording ends or {@code to}. */
    public void follow(int from, int to, BiConsumer<Event, MatchState> consumer) {
        if (isCompact()) {
            throw new BadInputException(recording.path() + " is compact, so it has no events to follow");
        }
        // The frames that are not written yet still lead up to the state at the first one that is asked for.
        int first = Math.max(Math.min(from, lastFrame() + 1), firstFrame());
        EventSink sink = withState(first, (event, state) -> {
            if (event.frame() >= from) {
                consumer.accept(event, state);
            }
        });
        decode(recording.follow(first), first, to, sink);
    }

    private EventSink withState(int first, BiConsumer<Event, MatchState> consumer) {
        MatchState state = stateBefore(first);
        EventSink events = new EventCollector(first, sources(), e -> consumer.accept(state.withEffectName(e), state));
        return events.and(tracker(state));
    }

    /** Tells a sink the events of those frames without allocating them. Its sites are keys to {@link #sources}. */
    public void play(int from, int to, EventSink sink) {
        int first = Math.max(from, firstFrame());
        int last = Math.min(to, lastFrame());
        if (first > last) {
            return;
        } else if (!isCompact()) {
            decode(recording.framesFrom(first), first, last, sink);
            return;
        }
        Replay running = replayBefore(first);
        while (running.lastFrame() < last) {
            stepChecked(running, sink);
        }
    }

    private static void decode(FrameReader frames, int first, int last, EventSink sink) {
        for (long number = first; number <= last; number++) {
            RecordedFrame frame = frames.next();
            if (frame == null) {
                return;
            }
            frame.decode(sink);
        }
    }

    public SourceMap sources() {
        return isCompact() ? finder.find(recording).sources() : recording.sourceMap();
    }

    /** The first frame of the stretch around this one that is cheapest to read whole: it follows a snapshot. */
    public int startOfStretch(int frame) {
        Snapshot snapshot = isCompact() ? null : recording.snapshotAtOrBefore(frame - 1);
        return snapshot == null ? firstFrame() : snapshot.frame() + 1;
    }

    /** The content files that the recording carries, or that it is replayed with. */
    public ContentFiles files() {
        return isCompact() ? finder.find(recording).files() : recording.header().content();
    }

    /** Refuses a frame that the recording does not have. */
    public void requireFrame(int frame) {
        if (frame < firstFrame() || frame > lastFrame()) {
            String has =
                    lastFrame() < firstFrame() ? "no whole frame" : "frames " + firstFrame() + " to " + lastFrame();
            throw new BadInputException(recording.path() + " has " + has + ", and so no frame " + frame);
        }
    }

    /** The frame as it was recorded. */
    Frame frame(int number) {
        return frame(number, stateBefore(number));
    }

    /** The frame as it was recorded, from a state that is known already. */
    Frame frame(int number, MatchState before) {
        if (!isCompact()) {
            RecordedFrame frame = recording.frame(number);
            frame.decode(before.learner());
            return new Frame(before, FrameEvents.of(frame));
        }
        List<Event> events = new ArrayList<>();
        play(number, number, new EventCollector(number, sources(), events::add).and(before.learner()));
        return new Frame(before, events::forEach);
    }

    /**
     * The frame of a compact recording as the content at hand plays it, whether that matches or not. Of a very long one
     * it has the start and the frame's end.
     */
    Branch replayedFrame(int number) {
        Replay running = replayBefore(number);
        MatchState before = running.state();
        List<Event> events = new ArrayList<>();
        running.step(new EventCollector(number, sources(), event -> keepStart(events, event)));
        replay = null;
        return Branch.alone(events, before);
    }

    static void keepStart(List<Event> events, Event next) {
        if (events.size() < FrameComparison.BLOCK || next.kind() == EventKind.FRAME_END) {
            events.add(next);
        }
    }

    /** The state that a frame starts from. */
    public MatchState stateBefore(int frame) {
        if (isCompact()) {
            return replayBefore(frame).state();
        }
        Snapshot snapshot = recording.snapshotAtOrBefore(frame - 1);
        MatchState state = snapshot == null ? new MatchState() : MatchState.of(snapshot);
        play(state.frame() + 1, frame - 1, tracker(state));
        return state;
    }

    /** Whether writes tell of objects and stacks. Where a trace leaves those out, calls and callbacks imply them. */
    public boolean hasStackWrites() {
        Header header = recording.header();
        return has(EventKind.WRITE)
                && (header.names().isEmpty() || header.has(EventKind.WRITE, CoreFields.EFFECT_NAME.name()));
    }

    private EventSink tracker(MatchState state) {
        return hasStackWrites()
                ? state
                : new EventCollector(
                        Math.max(state.frame() + 1, firstFrame()),
                        SourceMap.NONE,
                        new ImpliedWrites(state, has(EventKind.RETURN), write -> {}));
    }

    private Replay replayBefore(int frame) {
        if (replay == null || replay.lastFrame() >= frame) {
            replay = new Replay(recording, finder.find(recording));
        }
        Replay running = replay;
        while (running.lastFrame() < frame - 1) {
            stepChecked(running, null);
        }
        return running;
    }

    private void stepChecked(Replay running, @Nullable EventSink sink) {
        int frame = running.lastFrame() + 1;
        // Whatever is thrown from here on leaves the replay unfit to go on.
        replay = null;
        if (!running.step(sink) || running.mismatch() != null) {
            throw new NotReproducedException(recording.path(), frame);
        }
        replay = running;
    }

    @Override
    public void close() {
        recording.close();
    }
}
