package dev.fxreplay.replayer.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.recorder.schema.trace.Value;
import dev.fxreplay.recorder.schema.trace.Values;
import java.io.IOException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Parses one line of JSON by the schema's descriptors, so that the two forms of a trace cannot drift apart. */
final class JsonParsing {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();
    private static final Map<String, FieldDescriptor> LINE_FIELDS = new HashMap<>();
    private static final Map<String, EnumValueDescriptor> KINDS = new HashMap<>();
    private static final int SHOWN = 40;
    private static final String TAGGED_VALUES =
            "a value in braces has one key: \"object\", \"object_name\", \"id\", \"real\" or \"map\"";

    static {
        Line.getDescriptor().getFields().forEach(field -> LINE_FIELDS.put(field.getName(), field));
        Line.Kind.getDescriptor().getValues().forEach(kind -> KINDS.put(JsonOutput.word(kind), kind));
    }

    private final JsonParser json;

    /** The fields of the line that have had a key. */
    private long given;

    /** The key whose value is being read. */
    private String key = "";

    private JsonParsing(JsonParser json) {
        this.json = json;
    }

    static Line parse(String text) throws IOException {
        try (JsonParser json = JSON.createParser(text)) {
            Malformed.unless(json.nextToken() == JsonToken.START_OBJECT, "a line must be one JSON object, in braces");
            Line.Builder line = Line.newBuilder();
            JsonParsing parsing = new JsonParsing(json);
            parsing.fields(line);
            Malformed.unless(json.nextToken() == null, "a line must hold only one JSON object");
            return LineShapes.check(line.build(), parsing.given);
        } catch (JsonProcessingException mistake) {
            // Jackson goes on to name its own options and the place of an opening bracket.
            String cause = mistake.getOriginalMessage()
                    .replaceFirst("(?s)( \\((start marker|for \\w+ starting)|: enable).*", "");
            String place = mistake.getLocation() == null
                    ? ""
                    : " at column " + mistake.getLocation().getColumnNr();
            throw new Malformed("not JSON" + place + ": " + cause);
        }
    }

    private Message.Builder fields(Message.Builder message) throws IOException {
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            key = name;
            FieldDescriptor field = message instanceof Line.Builder
                    ? LINE_FIELDS.get(name)
                    : message.getDescriptorForType().findFieldByName(name);
            if (field == null) {
                throw new Malformed("unknown key \"" + shortened(name) + "\"");
            } else if (message instanceof Line.Builder) {
                given |= LineShapes.bit(field.getNumber());
            }
            json.nextToken();
            if (field.isMapField()) {
                entries(message, field);
            } else if (field.isRepeated()) {
                require(json.currentToken() == JsonToken.START_ARRAY, "an array");
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    message.addRepeatedField(field, single(message, field));
                }
            } else if (json.currentToken() != JsonToken.VALUE_NULL) {
                set(message, field);
            }
        }
        return message;
    }

    /** The keys that most lines have are spared reflection, which is slow. */
    private void set(Message.Builder message, FieldDescriptor field) throws IOException {
        if (!(message instanceof Line.Builder line)) {
            message.setField(field, single(message, field));
            return;
        }
        switch (field.getNumber()) {
            case Line.FRAME_FIELD_NUMBER -> line.setFrame(natural());
            case Line.KIND_FIELD_NUMBER -> {
                EnumValueDescriptor kind = KINDS.get(text());
                line.setKindValue((kind != null ? kind : constant(field)).getNumber());
            }
            case Line.NAME_FIELD_NUMBER -> line.setName(text());
            case Line.OBJECT_FIELD_NUMBER -> line.setObject(natural());
            case Line.EFFECT_FIELD_NUMBER -> line.setEffect(natural());
            case Line.VALUE_FIELD_NUMBER -> line.setValue(value(0));
            case Line.FILE_FIELD_NUMBER -> line.setFile(text());
            case Line.LINE_FIELD_NUMBER -> line.setLine(natural());
            case Line.FUNCTION_FIELD_NUMBER -> line.setFunction(text());
            default -> line.setField(field, single(line, field));
        }
    }

    private void entries(Message.Builder message, FieldDescriptor field) throws IOException {
        require(json.currentToken() == JsonToken.START_OBJECT, "an object");
        List<FieldDescriptor> pair = field.getMessageType().getFields();
        for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
            json.nextToken();
            Message.Builder entry = message.newBuilderForField(field).setField(pair.get(0), name);
            message.addRepeatedField(
                    field,
                    entry.setField(pair.get(1), single(entry, pair.get(1))).build());
        }
    }

    private Object single(Message.Builder message, FieldDescriptor field) throws IOException {
        JsonToken token = json.currentToken();
        return switch (field.getType()) {
            case UINT32 -> natural();
            case SINT64 -> {
                require(token == JsonToken.VALUE_NUMBER_INT && isAtMost(JsonParser.NumberType.LONG), "a whole number");
                yield json.getLongValue();
            }
            case FIXED64 -> {
                require(
                        token == JsonToken.VALUE_STRING && json.getText().matches("\\p{XDigit}{1,16}"),
                        "up to 16 hexadecimal digits in quotes");
                yield HexFormat.fromHexDigitsToLong(json.getText());
            }
            case BOOL -> {
                require(token.isBoolean(), "true or false");
                yield json.getBooleanValue();
            }
            case STRING -> text();
            case BYTES -> {
                require(token == JsonToken.VALUE_STRING, "Base64 in quotes");
                yield ByteString.copyFrom(json.getBinaryValue());
            }
            case ENUM -> constant(field);
            default -> {
                if (field.getMessageType().equals(Value.getDescriptor())) {
                    yield value(0);
                }
                require(token == JsonToken.START_OBJECT, "an object");
                yield fields(message.newBuilderForField(field)).build();
            }
        };
    }

    private EnumValueDescriptor constant(FieldDescriptor field) throws IOException {
        String prefix = field.getEnumType().getName() + "_";
        EnumValueDescriptor constant = field.getEnumType().findValueByName((prefix + text()).toUpperCase(Locale.ROOT));
        if (constant == null) {
            List<String> words = field.getEnumType().getValues().stream()
                    .map(JsonOutput::word)
                    .filter(word -> !word.equals("unspecified"))
                    .toList();
            throw wrong("one of " + String.join(", ", words));
        }
        return constant;
    }

    private Value value(int depth) throws IOException {
        TraceValues.checkNesting(depth);
        return switch (json.currentToken()) {
            case VALUE_NULL -> Value.getDefaultInstance();
            case VALUE_TRUE, VALUE_FALSE -> TraceValues.encode(json.getBooleanValue());
            case VALUE_STRING -> TraceValues.encode(json.getText());
            case VALUE_NUMBER_FLOAT -> TraceValues.encode(json.getDoubleValue());
            case VALUE_NUMBER_INT -> {
                require(isAtMost(JsonParser.NumberType.INT), "within 32 signed bits");
                yield TraceValues.encode(json.getIntValue());
            }
            case START_ARRAY -> Value.newBuilder().setArray(items(depth + 1)).build();
            default -> tagged(depth);
        };
    }

    private Values items(int depth) throws IOException {
        Values.Builder items = Values.newBuilder();
        while (json.nextToken() != JsonToken.END_ARRAY) {
            items.addItems(value(depth));
        }
        return items.build();
    }

    private Value tagged(int depth) throws IOException {
        String tag = String.valueOf(json.nextFieldName());
        Value.Builder value = Value.newBuilder();
        json.nextToken();
        switch (tag) {
            case "object" -> value.setObject(natural());
            case "object_name" -> value.setObjectName(text());
            case "id" -> value.setId(text());
            case "real" -> value.setReal(real());
            case "map" -> {
                Values.Builder pairs = value.getMapBuilder();
                require(json.currentToken() == JsonToken.START_ARRAY, "an array of pairs in a map");
                while (json.nextToken() == JsonToken.START_ARRAY) {
                    Values pair = items(depth + 1);
                    Malformed.unless(pair.getItemsCount() == 2, "each entry of a map is [key, value]");
                    pairs.mergeFrom(pair);
                }
                require(json.currentToken() == JsonToken.END_ARRAY, "an array of pairs in a map");
            }
            default -> throw new Malformed(TAGGED_VALUES);
        }
        Malformed.unless(json.nextToken() == JsonToken.END_OBJECT, TAGGED_VALUES);
        return value.build();
    }

    /** Those that are not finite may be as Python prints them, or in quotes as C does. */
    private double real() throws IOException {
        if (json.currentToken().isNumeric()) {
            return json.isNaN() ? json.getDoubleValue() : Double.parseDouble(json.getText());
        }
        require(json.currentToken() == JsonToken.VALUE_STRING, "a real number");
        try {
            return Double.parseDouble(text().replaceFirst("^-?nan$", "NaN").replaceFirst("inf$", "Infinity"));
        } catch (NumberFormatException notANumber) {
            throw wrong("a real number");
        }
    }

    private int natural() throws IOException {
        require(
                json.currentToken() == JsonToken.VALUE_NUMBER_INT
                        && isAtMost(JsonParser.NumberType.INT)
                        && json.getIntValue() >= 0,
                "a whole number from 0 to 2147483647");
        return json.getIntValue();
    }

    private boolean isAtMost(JsonParser.NumberType widest) throws IOException {
        return json.getNumberType().compareTo(widest) <= 0;
    }

    private String text() throws IOException {
        require(json.currentToken() == JsonToken.VALUE_STRING, "a string");
        return json.getText();
    }

    private void require(boolean fine, String expected) throws IOException {
        if (!fine) {
            throw wrong(expected);
        }
    }

    private Malformed wrong(String expected) throws IOException {
        String found = shortened(String.valueOf(json.getText()));
        return new Malformed("\"" + key + "\" must be " + expected + ", not "
                + (json.currentToken() == JsonToken.VALUE_STRING ? '"' + found + '"' : found));
    }

    private static String shortened(String text) {
        return text.length() > SHOWN ? text.substring(0, SHOWN) + "..." : text;
    }
}
