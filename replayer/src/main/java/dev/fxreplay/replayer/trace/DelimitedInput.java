package dev.fxreplay.replayer.trace;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.WireFormat;
import dev.fxreplay.recorder.schema.trace.Line;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads length-delimited Protocol Buffers. */
final class DelimitedInput implements LineInput {
    private final InputStream in;
    private long number;

    DelimitedInput(InputStream stream) {
        in = new BufferedInputStream(stream, 1 << 16);
    }

    @Override
    public @Nullable Line next() throws IOException {
        int first = in.read();
        if (first < 0) {
            return null;
        }
        number++;
        try {
            int size = CodedInputStream.readRawVarint32(first, in);
            Malformed.unless(size >= 0 && size <= MAX_LINE, "a message may have at most " + MAX_LINE + " bytes");
            byte[] bytes = in.readNBytes(size);
            CodedInputStream message = CodedInputStream.newInstance(bytes);
            message.setRecursionLimit(TraceValues.MESSAGE_DEPTH);
            Line line = Line.parseFrom(message);
            Malformed.unless(bytes.length == size, "the file ends inside this message");
            Malformed.unless(line.getUnknownFields().isEmpty(), "the message has fields that trace.proto lacks");
            return LineShapes.check(line, fieldsIn(bytes));
        } catch (InvalidProtocolBufferException damage) {
            throw new Malformed("not a Line of trace.proto: " + damage.getMessage());
        }
    }

    private static long fieldsIn(byte[] message) throws IOException {
        CodedInputStream fields = CodedInputStream.newInstance(message);
        long given = 0;
        for (int tag = fields.readTag(); tag != 0; tag = fields.readTag()) {
            given |= LineShapes.bit(WireFormat.getTagFieldNumber(tag));
            fields.skipField(tag);
        }
        return given;
    }

    @Override
    public long number() {
        return number;
    }
}
