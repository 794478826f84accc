package dev.fxreplay.replayer.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.state.EffectState;
import dev.fxreplay.replayer.state.FieldHolder;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.replayer.state.ObjectState;
import dev.fxreplay.sim.value.Id;
import java.util.Collections;
import java.util.List;

/** Objects and their stacks as text and JSON. */
public final class StateView {
    private static final int FIELD_WIDTH = 200;

    private StateView() {}

    /**
     * The object's fields, and then its stack from the top.
     *
     * @param bookkeeping whether to include the simulator's own fields, and never cut a value
     */
    public static String text(ObjectState object, MatchState state, boolean bookkeeping) {
        StringBuilder text = new StringBuilder(EventText.plain(object.label()));
        text.append(
                object.name() != null && object.id() != null ? " (" + EventText.value(object.id(), state) + ")" : "");
        text.append('\n');
        appendFields(text, "  ", object, state, bookkeeping);
        List<EffectState> stack = object.effects();
        Collections.reverse(stack);
        for (EffectState effect : stack) {
            text.append("  effect ").append(summary(effect, state)).append('\n');
            appendFields(text, "    ", effect, state, bookkeeping);
        }
        return text.toString();
    }

    private static void appendFields(
            StringBuilder text, String indent, FieldHolder holder, Names names, boolean bookkeeping) {
        (bookkeeping ? holder.fields() : holder.ownFields()).forEach((name, value) -> {
            String line = EventText.plain(name) + " = " + EventText.value(value, names);
            text.append(indent)
                    .append(bookkeeping ? line : EventText.cut(line, FIELD_WIDTH))
                    .append('\n');
        });
    }

    /** Such as {@code 2 Poison: priority 100, interval 10, age 12}. */
    static String summary(EffectState effect, MatchState state) {
        String title = effect.number() + " " + EventText.plain(effect.name()) + ": ";
        if (effect.status() == EffectState.Status.DEAD) {
            return title + "dead";
        }
        return title + (effect.status() == EffectState.Status.SUSPENDED ? "suspended, " : "") + "priority "
                + effect.priority() + (effect.interval() == 0 ? "" : ", interval " + effect.interval()) + ", age "
                + effect.ageAfter(state.frame());
    }

    /** The object with all its fields, and its stack from the bottom. */
    public static ObjectNode json(ObjectState object, MatchState state) {
        Id id = object.id();
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("object", object.number())
                .put("label", object.label())
                .put("name", object.name())
                .put("id", id == null ? null : id.name());
        putFields(json, object);
        ArrayNode stack = json.putArray("effects");
        for (EffectState effect : object.effects()) {
            putFields(
                    stack.addObject()
                            .put("effect", effect.number())
                            .put("name", effect.name())
                            .put("status", effect.status().toString())
                            .put("priority", effect.priority())
                            .put("interval", effect.interval())
                            .put("age", effect.ageAfter(state.frame())),
                    effect);
        }
        return json;
    }

    private static void putFields(ObjectNode json, FieldHolder holder) {
        ObjectNode fields = json.putObject("fields");
        holder.fields().forEach((name, value) -> fields.set(name, EventJson.value(value)));
    }
}
