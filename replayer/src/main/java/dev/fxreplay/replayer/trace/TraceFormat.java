package dev.fxreplay.replayer.trace;

import java.nio.file.Path;
import java.util.Locale;

/** The two forms of a trace. */
public enum TraceFormat {
    /** One JSON object a line. */
    JSONL,
    /** Length-delimited Protocol Buffers. */
    PROTOBUF;

    /** Protocol Buffers for a name that ends in {@code .pb} or {@code .binpb}, and otherwise JSON Lines. */
    public static TraceFormat of(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).matches("(?s).*\\.(bin)?pb") ? PROTOBUF : JSONL;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
