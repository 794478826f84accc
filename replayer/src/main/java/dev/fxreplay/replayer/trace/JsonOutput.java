package dev.fxreplay.replayer.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.recorder.schema.trace.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** Writes lines as JSON, in ASCII, so that no pipe or editor can spoil the encoding. */
final class JsonOutput implements LineOutput {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .rootValueSeparator("")
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    // The schema numbers its fields from 1 and its kinds from 0, without gaps.
    private static final SerializedString[] KEYS = Line.getDescriptor().getFields().stream()
            .map(field -> new SerializedString(field.getName()))
            .toArray(SerializedString[]::new);
    private static final SerializedString[] KINDS = Line.Kind.getDescriptor().getValues().stream()
            .map(kind -> new SerializedString(word(kind)))
            .toArray(SerializedString[]::new);

    private final JsonGenerator json;

    JsonOutput(OutputStream out) throws IOException {
        json = JSON.createGenerator(out);
    }

    JsonOutput(Writer out) throws IOException {
        json = JSON.createGenerator(out);
    }

    static String word(EnumValueDescriptor constant) {
        return constant.getName()
                .substring(constant.getType().getName().length() + 1)
                .toLowerCase(Locale.ROOT);
    }

    @Override
    public void write(Line line) throws IOException {
        if (LineShapes.isEvent(line.getKind())) {
            event(line);
        } else {
            message(line, LineShapes.fieldsOf(line.getKind()));
        }
        json.writeRaw('\n');
    }

    @Override
    public void flush() throws IOException {
        json.flush();
    }

    /** As {@link #message} would write it, but without reflection, which takes most of the time of a long export. */
    private void event(Line line) throws IOException {
        json.writeStartObject();
        if (line.hasFrame()) {
            key(Line.FRAME_FIELD_NUMBER).writeNumber(line.getFrame());
        }
        key(Line.KIND_FIELD_NUMBER).writeString(KINDS[line.getKindValue()]);
        unlessEmpty(Line.NAME_FIELD_NUMBER, line.getName());
        unlessZero(Line.OBJECT_FIELD_NUMBER, line.getObject());
        unlessZero(Line.EFFECT_FIELD_NUMBER, line.getEffect());
        if (line.hasEffectName() && line.getKind() == Line.Kind.KIND_CALLBACK) {
            key(Line.EFFECT_NAME_FIELD_NUMBER).writeString(line.getEffectName());
        }
        ifGiven(line.hasTarget(), Line.TARGET_FIELD_NUMBER, line.getTarget());
        if (line.getArgsCount() > 0) {
            key(Line.ARGS_FIELD_NUMBER);
            array(line.getArgsList());
        }
        ifGiven(line.hasValue(), Line.VALUE_FIELD_NUMBER, line.getValue());
        ifGiven(line.hasInitial(), Line.INITIAL_FIELD_NUMBER, line.getInitial());
        unlessEmpty(Line.MESSAGE_FIELD_NUMBER, line.getMessage());
        if (line.hasFile()) {
            key(Line.FILE_FIELD_NUMBER).writeString(line.getFile());
        }
        unlessZero(Line.LINE_FIELD_NUMBER, line.getLine());
        unlessZero(Line.COLUMN_FIELD_NUMBER, line.getColumn());
        unlessEmpty(Line.FUNCTION_FIELD_NUMBER, line.getFunction());
        if (line.getUnstarted()) {
            key(Line.UNSTARTED_FIELD_NUMBER).writeBoolean(true);
        }
        json.writeEndObject();
    }

    private JsonGenerator key(int field) throws IOException {
        json.writeFieldName(KEYS[field - 1]);
        return json;
    }

    private void unlessEmpty(int field, String text) throws IOException {
        if (!text.isEmpty()) {
            key(field).writeString(text);
        }
    }

    private void unlessZero(int field, int number) throws IOException {
        if (number != 0) {
            key(field).writeNumber(number);
        }
    }

    private void ifGiven(boolean given, int field, Value value) throws IOException {
        if (given) {
            key(field);
            value(value);
        }
    }

    private void message(Message message, List<FieldDescriptor> fields) throws IOException {
        json.writeStartObject();
        for (FieldDescriptor field : fields) {
            if (LineShapes.isSet(message, field)) {
                json.writeFieldName(field.getName());
                field(field, message.getField(field));
            }
        }
        json.writeEndObject();
    }

    private void field(FieldDescriptor field, Object content) throws IOException {
        if (field.isMapField()) {
            List<FieldDescriptor> pair = field.getMessageType().getFields();
            json.writeStartObject();
            for (Object entry : (List<?>) content) {
                json.writeFieldName((String) ((Message) entry).getField(pair.get(0)));
                single(pair.get(1), ((Message) entry).getField(pair.get(1)));
            }
            json.writeEndObject();
        } else if (field.isRepeated()) {
            json.writeStartArray();
            for (Object element : (List<?>) content) {
                single(field, element);
            }
            json.writeEndArray();
        } else {
            single(field, content);
        }
    }

    private void single(FieldDescriptor field, Object content) throws IOException {
        if (content instanceof Value value) {
            value(value);
        } else if (content instanceof Message message) {
            message(message, message.getDescriptorForType().getFields());
        } else if (content instanceof EnumValueDescriptor constant) {
            json.writeString(word(constant));
        } else if (content instanceof ByteString bytes) {
            json.writeBinary(bytes.toByteArray());
        } else if (field.getType() == FieldDescriptor.Type.FIXED64) {
            json.writeString(HexFormat.of().toHexDigits((Long) content));
        } else {
            json.writeObject(content);
        }
    }

    private void value(Value value) throws IOException {
        switch (value.getTypeCase()) {
            case INTEGER -> json.writeNumber(value.getInteger());
            case TEXT -> json.writeString(value.getText());
            case TYPE_NOT_SET, BOOLEAN, UTF16 -> json.writeObject(TraceValues.decode(value));
            case ARRAY -> array(value.getArray().getItemsList());
            case OBJECT -> tagged("object", value.getObject());
            case OBJECT_NAME -> tagged("object_name", value.getObjectName());
            case ID -> tagged("id", value.getId());
            case REAL -> tagged("real", value.getReal());
            case MAP -> {
                List<Value> items = value.getMap().getItemsList();
                json.writeStartObject();
                json.writeArrayFieldStart("map");
                for (int i = 0; i < items.size(); i += 2) {
                    array(items.subList(i, i + 2));
                }
                json.writeEndArray();
                json.writeEndObject();
            }
        }
    }

    private void array(List<Value> items) throws IOException {
        json.writeStartArray();
        for (Value item : items) {
            value(item);
        }
        json.writeEndArray();
    }

    private void tagged(String tag, Object content) throws IOException {
        json.writeStartObject();
        json.writeObjectField(tag, content);
        json.writeEndObject();
    }
}
