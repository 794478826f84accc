package dev.fxreplay.replayer.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.google.protobuf.ByteString;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.recorder.schema.trace.Value;
import java.io.IOException;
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

    private final JsonGenerator json;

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
        message(line, LineShapes.fieldsOf(line.getKind()));
        json.writeRaw('\n');
    }

    @Override
    public void flush() throws IOException {
        json.flush();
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
            case TYPE_NOT_SET, INTEGER, BOOLEAN, TEXT, UTF16 -> json.writeObject(TraceValues.decode(value));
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
