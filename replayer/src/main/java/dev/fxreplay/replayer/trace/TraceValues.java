package dev.fxreplay.replayer.trace;

import com.google.protobuf.ByteString;
import dev.fxreplay.recorder.schema.trace.Value;
import dev.fxreplay.recorder.schema.trace.Values;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.Reference;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The simulator's values as those of the trace schema, and back. */
public final class TraceValues {
    /** How deep messages nest in a line with the most deeply nested value. */
    public static final int MESSAGE_DEPTH = 2 * Limits.VALUE_NESTING + 10;

    private TraceValues() {}

    public static Value encode(@Nullable Object value) {
        if (value == null) {
            return Value.getDefaultInstance();
        }
        Value.Builder message = Value.newBuilder();
        if (value instanceof Integer number) {
            message.setInteger(number);
        } else if (value instanceof Boolean truth) {
            message.setBoolean(truth);
        } else if (value instanceof String text) {
            encodeText(text, message);
        } else if (value instanceof Double real) {
            message.setReal(real);
        } else if (value instanceof Id id) {
            message.setId(id.name());
        } else if (value instanceof Reference reference) {
            message.setObject(reference.number());
        } else if (value instanceof ObjectName name) {
            message.setObjectName(name.name());
        } else if (value instanceof ValueArray array) {
            Values.Builder items = message.getArrayBuilder();
            for (int i = 0; i < array.size(); i++) {
                items.addItems(encode(array.get(i)));
            }
        } else {
            ValueMap map = (ValueMap) value;
            Values.Builder items = message.getMapBuilder();
            map.keys().forEach(key -> items.addItems(encode(key)).addItems(encode(map.raw(key))));
        }
        return message.build();
    }

    public static List<Value> encodeAll(List<@Nullable Object> values) {
        List<Value> messages = new ArrayList<>(values.size());
        values.forEach(value -> messages.add(encode(value)));
        return messages;
    }

    private static void encodeText(String text, Value.Builder message) {
        if (!hasLoneSurrogate(text)) {
            message.setText(text);
        } else {
            ByteBuffer units = ByteBuffer.allocate(2 * text.length());
            units.asCharBuffer().put(text);
            message.setUtf16(ByteString.copyFrom(units));
        }
    }

    private static boolean hasLoneSurrogate(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i)) && Character.isBmpCodePoint(text.codePointAt(i++))) {
                return true;
            }
        }
        return false;
    }

    /** Throws {@link IllegalArgumentException} for what is no value, or beyond the simulator's limits. */
    public static @Nullable Object decode(Value message) {
        try {
            return decode(message, 0);
        } catch (ScriptError beyondLimits) {
            throw new Malformed(beyondLimits.getMessage());
        }
    }

    public static List<@Nullable Object> decodeAll(List<Value> messages) {
        List<@Nullable Object> values = new ArrayList<>(messages.size());
        messages.forEach(message -> values.add(decode(message)));
        return values;
    }

    private static @Nullable Object decode(Value message, int depth) {
        checkNesting(depth);
        return switch (message.getTypeCase()) {
            case TYPE_NOT_SET -> null;
            case INTEGER -> message.getInteger();
            case BOOLEAN -> message.getBoolean();
            // Old scripts compare strings by identity, so a stored literal must be that literal again.
            case TEXT -> message.getText().intern();
            case UTF16 ->
                message.getUtf16().asReadOnlyByteBuffer().asCharBuffer().toString();
            case REAL -> message.getReal();
            case ID -> Id.of(message.getId());
            case OBJECT -> {
                Malformed.unless(message.getObject() > 0, "objects are numbered from 1; write null for none");
                yield new ObjectRef(message.getObject());
            }
            case OBJECT_NAME -> new ObjectName(message.getObjectName());
            case ARRAY -> {
                List<@Nullable Object> elements = new ArrayList<>();
                message.getArray().getItemsList().forEach(item -> elements.add(decode(item, depth + 1)));
                yield ValueArray.copyOf(elements);
            }
            case MAP -> {
                List<Value> items = message.getMap().getItemsList();
                Malformed.unless(items.size() % 2 == 0, "a map's last key has no value");
                ValueMap map = new ValueMap();
                for (int i = 0; i < items.size(); i += 2) {
                    map.put(decode(items.get(i), depth + 1), decode(items.get(i + 1), depth + 1));
                }
                yield map;
            }
        };
    }

    static void checkNesting(int depth) {
        if (depth > Limits.VALUE_NESTING) {
            throw new Malformed("arrays and maps may nest at most " + Limits.VALUE_NESTING + " deep");
        }
    }
}
