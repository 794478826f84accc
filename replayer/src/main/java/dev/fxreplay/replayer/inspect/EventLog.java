package dev.fxreplay.replayer.inspect;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.report.EventJson;
import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Lists a recording's events as they are read, in memory that does not grow with their number. */
public final class EventLog {
    /**
     * One listed event.
     *
     * @param index its place in its frame, from 0, as reports count
     * @param state the state just before it; it changes once the entry has been handled
     */
    public record Entry(int index, Event event, MatchState state) {
        private static final int NUMBER_WIDTH = 10;
        private static final int TEXT_WIDTH = 80;
        private static final char[] SPACES = " ".repeat(TEXT_WIDTH).toCharArray();

        /** Frame and index, the event indented by its nesting, and its script line. */
        public String text() {
            StringBuilder line = new StringBuilder(TEXT_WIDTH * 3 / 2);
            line.append(event.frame()).append('.').append(index);
            EventText.appendIndented(pad(line, NUMBER_WIDTH), event, state);
            if (event.position() != null) {
                pad(line, TEXT_WIDTH).append(EventText.position(event));
            }
            return line.toString();
        }

        private static StringBuilder pad(StringBuilder line, int width) {
            return line.append(SPACES, 0, Math.max(2, width - line.length()));
        }

        public ObjectNode json() {
            return EventJson.event(event, state).put("index", index);
        }
    }

    private final EventFilter filter;
    private final Consumer<Entry> consumer;
    private final BooleanSupplier goOn;
    /** For each open event, whether the filter is concerned with it. */
    private final Deque<Boolean> open = new ArrayDeque<>();

    private int index;
    private long listed;

    private EventLog(EventFilter filter, Consumer<Entry> consumer, BooleanSupplier goOn) {
        this.filter = filter;
        this.consumer = consumer;
        this.goOn = goOn;
    }

    /** Gives out the events that pass the filter, and returns their number. */
    public static long list(Timeline timeline, EventFilter filter, Consumer<Entry> consumer) {
        return list(timeline, filter, false, consumer, () -> true);
    }

    /**
     * Gives out the events that pass the filter, and returns their number.
     *
     * @param follow whether to wait for the frames of a live journal until its recorder ends
     * @param goOn asked after each frame
     */
    public static long list(
            Timeline timeline, EventFilter filter, boolean follow, Consumer<Entry> consumer, BooleanSupplier goOn) {
        EventLog log = new EventLog(filter, consumer, goOn);
        try {
            if (follow) {
                timeline.follow(filter.from(), filter.to(), log::hear);
            } else {
                timeline.eventsWithState(filter.from(), filter.to(), log::hear);
            }
        } catch (Enough enough) {
            return log.listed;
        }
        return log.listed;
    }

    private void hear(Event event, MatchState state) {
        boolean concerned = event.kind().closes() ? open.pop() : filter.concerns(event, state);
        if (event.kind().opens()) {
            open.push(concerned);
        }
        if (concerned && filter.takes(event.kind())) {
            listed++;
            consumer.accept(new Entry(index, event, state));
        }
        index++;
        if (event.kind() == EventKind.FRAME_END) {
            index = 0;
            if (!goOn.getAsBoolean()) {
                throw new Enough();
            }
        }
    }

    /** Leaves the timeline's loop. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
