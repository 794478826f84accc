package dev.fxreplay.replayer.inspect;

import dev.fxreplay.replayer.Origins;
import dev.fxreplay.replayer.Scripts;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.report.Frames;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Searches a recording backwards for the writes to one field, one stretch between snapshots at a time. */
final class WriteSearch {
    private static final int STEPS_KEPT = 10;

    private final Timeline timeline;
    private final FieldAddress field;
    private final long key;

    /** Whether the search has come to an earlier effect that had the same number. */
    private boolean reachedPredecessor;

    WriteSearch(Timeline timeline, FieldAddress field) {
        this.timeline = timeline;
        this.field = field;
        key = Field.named(field.name()).key();
    }

    /** Up to that many writes that led to the state, the latest first. */
    List<Why.Write> latest(MatchState state, int count) {
        List<Why.Write> writes = new ArrayList<>();
        boolean exists = field.effect() == 0 || state.holder(field.object(), field.effect()) != null;
        int lives = exists ? 0 : 1;
        for (int last = state.frame();
                last >= timeline.firstFrame() && writes.size() < count && !reachedPredecessor; ) {
            int first = timeline.startOfStretch(last);
            Spotter spotter = new Spotter(count + 2L);
            timeline.play(first, last, spotter);
            while (!spotter.frames.isEmpty() && writes.size() < count && !reachedPredecessor) {
                lives = collect(spotter.frames.removeLast(), lives, count, writes);
            }
            last = first - 1;
        }
        return writes;
    }

    /**
     * Adds the frame's writes from its end. The search may pass {@code lives} ends of the effect: one if the effect that
     * is asked about is gone. Returns how many are left.
     */
    private int collect(int frame, int lives, int count, List<Why.Write> writes) {
        MatchState before = timeline.stateBefore(frame);
        MatchState state = before.copy();
        List<Event> events = new ArrayList<>();
        Map<Integer, @Nullable Object> formerValues = new HashMap<>();
        List<Event> recorded = new ArrayList<>();
        timeline.play(frame, frame, new EventCollector(frame, timeline.sources(), recorded::add).and(state.learner()));
        for (Event event : recorded) {
            if (writesField(event)) {
                formerValues.put(
                        events.size(), state.value(event.object(), event.effect(), event.name(), event.args()));
            }
            events.add(state.withEffectName(event));
            state.apply(event);
        }
        int livesLeft = lives;
        for (int i = events.size() - 1; i >= 0 && writes.size() < count && !reachedPredecessor; i--) {
            Event event = events.get(i);
            reachedPredecessor = endsEffect(event) && livesLeft-- == 0;
            if (!reachedPredecessor && formerValues.containsKey(i)) {
                List<Event> chain = Frames.chain(events, i);
                writes.add(new Why.Write(
                        i,
                        event,
                        formerValues.get(i),
                        chain.isEmpty() ? List.of() : Origins.of(timeline, chain.get(0), before),
                        chain,
                        steps(events, i),
                        Scripts.line(timeline.files(), event.position()),
                        state));
            }
        }
        return livesLeft;
    }

    private boolean writesField(Event event) {
        return isWriteHere(event) && event.name().equals(field.name()) && field.overlaps(event.args());
    }

    private boolean endsEffect(Event event) {
        return isWriteHere(event) && event.name().equals(CoreFields.EFFECT_NAME.name()) && event.value() == null;
    }

    private boolean isWriteHere(Event event) {
        return event.kind() == EventKind.WRITE && event.object() == field.object() && event.effect() == field.effect();
    }

    /** What the value may have come from, such as the Damage callbacks before a change of energy. */
    private static List<Event> steps(List<Event> events, int write) {
        int depth = events.get(write).depth();
        Deque<Event> steps = new ArrayDeque<>();
        for (int i = write - 1; depth > 0 && i >= 0 && events.get(i).depth() >= depth; i--) {
            Event event = events.get(i);
            if (event.depth() == depth && event.kind() != EventKind.WRITE && event.kind() != EventKind.CUE) {
                steps.addFirst(event);
                if (steps.size() >= STEPS_KEPT && !event.kind().closes()) {
                    break;
                }
            }
        }
        return List.copyOf(steps);
    }

    /** Notes the latest frames that write the field or end its effect, without making events of them. */
    private final class Spotter implements EventSink {
        final Deque<Integer> frames = new ArrayDeque<>();

        private final long kept;
        private boolean spotted;

        Spotter(long kept) {
            this.kept = kept;
        }

        @Override
        public void write(Field written, int object, int effect, long bits, @Nullable Object ref, int site) {
            if (object == field.object() && effect == field.effect()) {
                spotted |=
                        written.key() == key || (written.key() == CoreFields.EFFECT_NAME.key() && bits == Values.NIL);
            }
        }

        @Override
        public void writeElement(
                Field written, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
            if (object == field.object() && effect == field.effect() && written.key() == key) {
                spotted |= field.overlaps(path.detach());
            }
        }

        @Override
        public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
            if (spotted) {
                frames.addLast(frame);
                spotted = false;
            }
            if (frames.size() > kept) {
                frames.removeFirst();
            }
        }
    }
}
