package dev.fxreplay.replayer.trace;

import com.google.protobuf.CodedInputStream;
import com.google.protobuf.InvalidProtocolBufferException;
import dev.fxreplay.recorder.schema.trace.Line;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Reads length-delimited Protocol Buffers. */
final class DelimitedInput implements LineInput {
    private final CodedInputStream in;
    private long number;

    DelimitedInput(InputStream stream) {
        in = CodedInputStream.newInstance(stream, 1 << 16);
        in.setRecursionLimit(TraceValues.MESSAGE_DEPTH);
    }

    @Override
    public @Nullable Line next() throws IOException {
        in.resetSizeCounter();
        if (in.isAtEnd()) {
            return null;
        }
        number++;
        try {
            int size = in.readRawVarint32();
            Malformed.unless(size >= 0 && size <= MAX_LINE, "a message may have at most " + MAX_LINE + " bytes");
            int outer = in.pushLimit(size);
            Line line = Line.parseFrom(in);
            Malformed.unless(in.getBytesUntilLimit() == 0, "the file ends inside this message");
            in.popLimit(outer);
            Malformed.unless(line.getUnknownFields().isEmpty(), "the message has fields that trace.proto lacks");
            return LineShapes.check(line, Line.getDescriptor().getFields());
        } catch (InvalidProtocolBufferException damage) {
            throw new Malformed("not a Line of trace.proto: " + damage.getMessage());
        }
    }

    @Override
    public long number() {
        return number;
    }
}
