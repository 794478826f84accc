package dev.fxreplay.replayer.inspect;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.replayer.report.EventJson;
import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.replayer.report.ScriptExcerpt;
import dev.fxreplay.replayer.report.Table;
import dev.fxreplay.replayer.state.EffectState;
import dev.fxreplay.replayer.state.FieldHolder;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why a field has its value after a frame.
 *
 * @param state the state after that frame
 * @param writes the latest writes to it, the latest first; empty if it still has its initial value
 */
public record Why(FieldAddress field, MatchState state, List<Write> writes) {
    private static final int EVENT_WIDTH = 160;

    /**
     * One write, and all that led to it.
     *
     * @param before what the written field or element held
     * @param origin how the effect at the root of the chain came to be, as in {@link Origins#of}
     * @param chain the events that are open around the write, outermost first
     * @param steps the latest calls, callbacks and draws that came before it in the innermost of those, with results
     * @param names labels for the objects of that time
     */
    public record Write(
            int index,
            Event event,
            @Nullable Object before,
            List<List<Event>> origin,
            List<Event> chain,
            List<Event> steps,
            ScriptExcerpt.@Nullable Line scriptLine,
            Names names) {}

    /** Finds the latest write to a field of an object, both given as for {@link FieldAddress#find}. */
    public static Why of(Timeline timeline, int frame, String object, String field) {
        return of(timeline, frame, object, null, field, 1);
    }

    /**
     * Finds up to {@code count} writes to a field, searching back from that frame.
     *
     * @throws BadInputException if the recording lacks the frame, the object, the effect, or writes altogether
     */
    public static Why of(
            Timeline timeline, int frame, String object, @Nullable String effect, String field, int count) {
        if (!timeline.has(EventKind.WRITE)) {
            throw new BadInputException(timeline.recording().path() + " holds no writes, so it cannot explain a field");
        }
        MatchState state = timeline.stateAt(frame);
        FieldAddress address = FieldAddress.find(state, object, effect, field);
        List<Write> writes = new WriteSearch(timeline, address).latest(state, count);
        boolean known = state.holder(address.object(), address.effect()) != null
                && state.value(address.object(), address.effect(), address.name(), List.of()) != null;
        if (writes.isEmpty() && !known) {
            throw new BadInputException(neverWritten(address, state));
        }
        return new Why(address, state, writes);
    }

    private static String neverWritten(FieldAddress field, MatchState state) {
        FieldHolder holder = state.holder(field.object(), field.effect());
        String others = holder == null ? ", which does not exist then" : "";
        if (holder != null && !holder.ownFields().isEmpty()) {
            others = "; it has " + String.join(", ", holder.ownFields().keySet());
        }
        return EventText.plain("nothing up to frame " + state.frame() + " writes " + field.name() + " of "
                + EventText.holder(field.object(), field.effect(), null, state) + others);
    }

    /** The value after the frame. */
    public @Nullable Object value() {
        return field.valueIn(state);
    }

    private @Nullable String effectName() {
        return state.holder(field.object(), field.effect()) instanceof EffectState effect ? effect.name() : null;
    }

    /** The answer for people, ending in a line feed. */
    public String text() {
        Names names = writes.isEmpty() ? state : writes.get(0).names();
        boolean gone = state.holder(field.object(), field.effect()) == null;
        String holder = EventText.holder(field.object(), field.effect(), effectName(), names);
        StringBuilder text = new StringBuilder(
                gone
                        ? holder + " is gone"
                        : EventText.field(field.name(), field.path(), names) + " of " + holder + " is "
                                + EventText.cut(EventText.value(value(), state), EVENT_WIDTH));
        text.append(" after frame ").append(state.frame());
        text.append(writes.isEmpty() ? ", and no event of the recording has written it\n" : "\n");
        for (Write write : writes) {
            text.append("\nWritten in frame " + write.event.frame() + ", event " + write.index + " (was "
                    + EventText.cut(EventText.value(write.before, write.names), EVENT_WIDTH) + ")\n");
            Table table = new Table();
            for (List<Event> earlier : write.origin) {
                table.row("  frame " + earlier.get(0).frame());
                addEvents(table, earlier, write.names);
            }
            table.row("  frame " + write.event.frame());
            addEvents(table, write.chain, write.names);
            addEvents(table, write.steps, write.names);
            addEvents(table, List.of(write.event), write.names);
            text.append(table);
            if (write.scriptLine != null) {
                text.append("  " + write.scriptLine.place() + "  "
                        + EventText.cut(write.scriptLine.shown(), EVENT_WIDTH) + "\n");
            }
        }
        return text.toString();
    }

    private static void addEvents(Table table, List<Event> events, Names names) {
        for (Event event : events) {
            table.row("    " + EventText.cut(EventText.indented(event, names), EVENT_WIDTH), EventText.position(event));
        }
    }

    /** The answer for programs. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("frame", state.frame())
                .put("name", field.name());
        EventJson.holder(json, field.object(), field.effect(), effectName(), state);
        json.set("path", EventJson.values(field.path()));
        json.set("value", EventJson.value(value()));
        ArrayNode list = json.putArray("writes");
        for (Write write : writes) {
            ObjectNode item = list.addObject();
            item.set("event", EventJson.event(write.event, write.names).put("index", write.index));
            item.set("before", EventJson.value(write.before));
            ArrayNode origin = item.putArray("origin");
            write.origin.forEach(chain -> origin.add(EventJson.events(chain, write.names)));
            item.set("chain", EventJson.events(write.chain, write.names));
            item.set("steps", EventJson.events(write.steps, write.names));
            item.put("scriptLine", write.scriptLine == null ? null : write.scriptLine.text());
        }
        return json;
    }
}
