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
import java.util.function.Consumer;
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
        Reading reading = new Reading(timeline.stateBefore(frame), count + 2L);
        timeline.play(
                frame,
                frame,
                reading.state
                        .learner()
                        .and(new EventCollector(frame, timeline.sources(), reading))
                        .and(reading.state));
        int livesLeft = lives;
        while (!reading.found.isEmpty() && writes.size() < count && !reachedPredecessor) {
            Found found = reading.found.removeLast();
            reachedPredecessor = endsEffect(found.event) && livesLeft-- == 0;
            if (!reachedPredecessor && writesField(found.event)) {
                writes.add(new Why.Write(
                        found.index,
                        found.event,
                        found.before,
                        found.chain.isEmpty() ? List.of() : Origins.of(timeline, found.chain.get(0), reading.before),
                        found.chain,
                        found.steps,
                        Scripts.line(timeline.files(), found.event.position()),
                        reading.state));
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

    private record Found(int index, Event event, @Nullable Object before, List<Event> chain, List<Event> steps) {}

    /** Keeps a frame's latest events that write the field or end its effect, with what led to each. */
    private final class Reading implements Consumer<Event> {
        final MatchState before;
        final MatchState state;
        final Deque<Found> found = new ArrayDeque<>();

        private final long kept;
        private final List<Event> open = new ArrayList<>();
        /** By depth, what a value may have come from, such as the Damage callbacks before a change of energy. */
        private final Map<Integer, Deque<Event>> steps = new HashMap<>();

        private int index;

        Reading(MatchState before, long kept) {
            this.before = before;
            this.state = before.copy();
            this.kept = kept;
        }

        @Override
        public void accept(Event event) {
            Frames.trackOpen(open, event);
            Deque<Event> siblings = steps.computeIfAbsent(event.depth(), depth -> new ArrayDeque<>());
            if (writesField(event) || endsEffect(event)) {
                Object former = state.value(event.object(), event.effect(), event.name(), event.args());
                found.addLast(new Found(
                        index, state.withEffectName(event), former, List.copyOf(open), List.copyOf(siblings)));
                if (found.size() > kept) {
                    found.removeFirst();
                }
            } else if (event.depth() > 0 && event.kind() != EventKind.WRITE && event.kind() != EventKind.CUE) {
                siblings.addLast(event);
                while (siblings.size() > STEPS_KEPT
                        || (!siblings.isEmpty() && siblings.getFirst().kind().closes())) {
                    siblings.removeFirst();
                }
            }
            if (event.kind().opens()) {
                steps.remove(event.depth() + 1);
            }
            index++;
        }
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
