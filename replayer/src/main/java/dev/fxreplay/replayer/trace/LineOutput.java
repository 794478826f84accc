package dev.fxreplay.replayer.trace;

import com.google.protobuf.CodedOutputStream;
import dev.fxreplay.recorder.schema.trace.Line;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;

/** Takes the lines of a trace, in one of its two forms. */
interface LineOutput extends Flushable {
    void write(Line line) throws IOException;

    /** Writes length-delimited Protocol Buffers. */
    static LineOutput delimited(OutputStream stream) {
        CodedOutputStream out = CodedOutputStream.newInstance(stream, 1 << 16);
        return new LineOutput() {
            @Override
            public void write(Line line) throws IOException {
                out.writeMessageNoTag(line);
            }

            @Override
            public void flush() throws IOException {
                out.flush();
            }
        };
    }
}
