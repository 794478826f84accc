package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the nesting in the events of one frame. It goes by depth alone, as a trace may lack returns. */
public final class Frames {
    private Frames() {}

    /** The inputs, calls and callbacks that are open around an event, outermost first. A return has its own last. */
    public static List<Event> chain(List<Event> events, int index) {
        return indexesOfChain(events, index).stream().map(events::get).toList();
    }

    static List<Integer> indexesOfChain(List<Event> events, int index) {
        List<Integer> chain = new ArrayList<>();
        int level = index < events.size() ? level(events.get(index)) : 0;
        for (int i = index - 1; i >= 0 && level > 0; i--) {
            Event event = events.get(i);
            if (event.kind().opens() && event.depth() < level) {
                chain.add(i);
                level = event.depth();
            }
        }
        Collections.reverse(chain);
        return chain;
    }

    /** The depth, with a return counted inside the event that it closes. */
    static int level(Event event) {
        return event.kind().closes() ? event.depth() + 1 : event.depth();
    }

    /** What happens directly at that level from {@code index} on, until the event around it ends. */
    static List<Event> siblings(List<Event> events, int index, int level) {
        List<Event> siblings = new ArrayList<>();
        for (Event event : events.subList(index, events.size())) {
            if (event.depth() < level || event.kind() == EventKind.FRAME_END) {
                break;
            } else if (event.depth() == level && !event.kind().closes()) {
                siblings.add(event);
            }
        }
        return siblings;
    }

    /** Applies the events to the state, and returns them with the names of their effects. */
    static List<Event> play(List<Event> events, MatchState state) {
        List<Event> named = new ArrayList<>(events.size());
        for (Event event : events) {
            named.add(state.withEffectName(event));
            state.apply(event);
        }
        return named;
    }

    /** The events of those kinds, nested as if there had been no others. A return goes with what it closes. */
    public static List<Event> only(Set<EventKind> kinds, List<Event> events) {
        List<Event> kept = new ArrayList<>();
        events.forEach(only(kinds, kept::add));
        return kept;
    }

    /** As {@link #only(Set, List)}, for events that come one by one. */
    public static Consumer<Event> only(Set<EventKind> kinds, Consumer<Event> kept) {
        Deque<Integer> openDepths = new ArrayDeque<>();
        return event -> {
            boolean closesKept = false;
            while (!openDepths.isEmpty() && openDepths.peek() >= event.depth()) {
                closesKept = openDepths.pop() == event.depth();
            }
            // To an engine that logs no errors, an aborted callback returns 0.
            boolean hiddenError = event.kind() == EventKind.ERROR && !kinds.contains(EventKind.ERROR);
            EventKind kind = hiddenError ? EventKind.RETURN : event.kind();
            if (kinds.contains(kind) && (closesKept || !kind.closes())) {
                kept.accept(new Event(
                        event.frame(),
                        openDepths.size(),
                        kind,
                        event.name(),
                        event.object(),
                        event.effect(),
                        event.effectName(),
                        event.args(),
                        hiddenError ? Integer.valueOf(0) : event.value(),
                        event.position()));
                if (event.kind().opens()) {
                    openDepths.push(event.depth());
                }
            }
        };
    }

    /** Updates the list of open events, outermost first, as the next event passes. */
    public static void trackOpen(List<Event> open, Event next) {
        while (!open.isEmpty() && open.get(open.size() - 1).depth() >= next.depth()) {
            open.remove(open.size() - 1);
        }
        if (next.kind().opens()) {
            open.add(next);
        }
    }

    /** Whether the event is an input or call that adds, removes, changes or checks an effect. */
    public static boolean isStackCommand(Event event) {
        return (event.kind() == EventKind.INPUT || event.kind() == EventKind.CALL)
                && event.name().endsWith("Effect")
                && BuiltIn.named(event.name()) != null;
    }

    /** The index of the first event that behaves differently, or -1. */
    public static int firstDifference(List<Event> first, List<Event> second) {
        int shared = Math.min(first.size(), second.size());
        for (int i = 0; i < shared; i++) {
            if (!first.get(i).behavesLike(second.get(i))) {
                return i;
            }
        }
        return first.size() == second.size() ? -1 : shared;
    }
}
