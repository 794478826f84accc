package dev.fxreplay.replayer;

import dev.fxreplay.replayer.report.Codes;
import dev.fxreplay.replayer.report.Frames;
import dev.fxreplay.replayer.state.EffectState;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.Callback;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leads a chain of events that starts at an effect's timer back to the input that added the effect. */
public final class Origins {
    private static final int HOPS = 4;

    private Origins() {}

    /**
     * The chains that added the effect of {@code root}, the effect that added that one, and so on; the oldest comes
     * first. Empty if {@code root} belongs to no effect.
     *
     * @param root an outermost event
     * @param before the state before its frame
     */
    public static List<List<Event>> of(Timeline timeline, Event root, MatchState before) {
        List<List<Event>> chains = new ArrayList<>();
        Event current = root;
        while (current.effect() != 0 && chains.size() < HOPS) {
            Integer since = since(current, chains.isEmpty() ? before : null);
            List<Event> chain = since == null ? List.of() : creation(timeline, current, since);
            if (chain.isEmpty()) {
                break;
            }
            chains.add(0, chain);
            current = chain.get(0);
        }
        return chains;
    }

    /** The frame that the effect's age counts from, which spares a search through the recording. */
    private static @Nullable Integer since(Event event, @Nullable MatchState before) {
        if (event.kind() == EventKind.CALLBACK
                && event.name().equals(Callback.TIMER.symbol().name())
                && !event.args().isEmpty()
                && event.args().get(0) instanceof Integer age) {
            return event.frame() - age;
        }
        return before != null && before.holder(event.object(), event.effect()) instanceof EffectState effect
                ? before.frame() - effect.ageAfter(before.frame())
                : null;
    }

    /** The age starts in the frame of the call, or in the one before if the timers had not reached the effect yet. */
    private static List<Event> creation(Timeline timeline, Event of, int since) {
        List<Event> open = new ArrayList<>();
        List<Event> chain = new ArrayList<>();
        boolean[] reached = {false};
        // The content at hand may play a compact recording's divergent frame differently.
        int last = (int) Math.min(since + 1L, timeline.isCompact() ? of.frame() - 1 : of.frame());
        timeline.events(since, last, event -> {
            reached[0] |= event.behavesLike(of);
            Frames.trackOpen(open, event);
            if (!reached[0] && creates(event, of)) {
                chain.clear();
                open.stream().filter(around -> around.depth() < event.depth()).forEach(chain::add);
            }
        });
        return chain;
    }

    private static boolean creates(Event event, Event of) {
        if (event.object() != of.object() || event.effect() != of.effect()) {
            return false;
        } else if (event.kind() == EventKind.WRITE) {
            return event.value() != null
                    && (event.name().equals(CoreFields.EFFECT_NAME.name())
                            || event.name().equals(CoreFields.SINCE.field().name()));
        }
        return "added".equals(Codes.reason(event));
    }
}
