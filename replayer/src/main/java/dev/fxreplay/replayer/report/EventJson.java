package dev.fxreplay.replayer.report;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Events and values as the {@code --json} of reports gives them. */
public final class EventJson {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private EventJson() {}

    /** One event. Members that do not apply to its kind are left out. */
    public static ObjectNode event(Event event, Names names) {
        ObjectNode json = NODES.objectNode()
                .put("frame", event.frame())
                .put("depth", event.depth())
                .put("kind", Codes.word(event.kind()))
                .put("name", event.name());
        holder(json, event.object(), event.effect(), event.effectName(), names);
        if (!event.args().isEmpty()) {
            json.set(event.kind() == EventKind.WRITE ? "path" : "args", values(event.args()));
        }
        if (event.kind().closes() || event.kind() == EventKind.WRITE || event.kind() == EventKind.DRAW) {
            json.set("value", value(event.value()));
        }
        if (Codes.reason(event) != null) {
            json.put("reason", Codes.reason(event));
        } else if (Codes.cause(event) != null) {
            json.put("cause", Codes.cause(event));
        }
        SourcePosition position = event.position();
        if (position != null) {
            json.putObject("position")
                    .put("file", position.file())
                    .put("line", position.line())
                    .put("column", position.column())
                    .put("function", position.function());
        }
        return json.put("text", EventText.line(event, names));
    }

    public static ArrayNode events(List<Event> events, Names names) {
        ArrayNode json = NODES.arrayNode();
        events.forEach(event -> json.add(event(event, names)));
        return json;
    }

    /** Adds the members that name an object or one of its effects. */
    public static void holder(ObjectNode json, int object, int effect, @Nullable String effectName, Names names) {
        json.put("object", object).put("objectLabel", names.label(object));
        if (effect != 0) {
            json.put("effect", effect).put("effectName", effectName);
        }
    }

    /** Nil, integers, booleans, strings and arrays are JSON's own. The rest are objects with one member. */
    public static JsonNode value(@Nullable Object value) {
        if (value == null) {
            return NODES.nullNode();
        } else if (value instanceof Integer number) {
            return NODES.numberNode(number);
        } else if (value instanceof Boolean truth) {
            return NODES.booleanNode(truth);
        } else if (value instanceof String text) {
            return NODES.textNode(text);
        } else if (value instanceof ValueArray array) {
            ArrayNode json = NODES.arrayNode();
            for (int i = 0; i < array.size(); i++) {
                json.add(value(array.get(i)));
            }
            return json;
        }
        ObjectNode json = NODES.objectNode();
        if (value instanceof ValueMap map) {
            ArrayNode entries = json.putArray("map");
            for (Object key : map.keys()) {
                entries.addArray().add(value(key)).add(value(map.get(key)));
            }
            return json;
        } else if (value instanceof Reference object) {
            return json.put("object", object.number());
        } else if (value instanceof Double real) {
            return json.put("real", real);
        }
        return json.put(value instanceof Id ? "id" : "name", value.toString());
    }

    public static ArrayNode values(List<? extends @Nullable Object> values) {
        ArrayNode json = NODES.arrayNode();
        for (Object value : values) {
            json.add(value(value));
        }
        return json;
    }
}
