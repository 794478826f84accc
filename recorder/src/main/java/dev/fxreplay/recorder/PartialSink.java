package dev.fxreplay.recorder;

import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Passes on the part of a match that a partial trace declares. */
final class PartialSink implements EventSink {
    private final Header header;
    private final EventSink sink;
    /** For each open event, whether it was passed on. */
    private final BitSet passed = new BitSet();

    private int depth;

    PartialSink(Header header, EventSink sink) {
        this.header = header;
        this.sink = sink;
    }

    @Override
    public boolean wantsDetail() {
        return sink.wantsDetail();
    }

    @Override
    public void input(Input input) {
        if (header.has(EventKind.INPUT)) {
            sink.input(input);
        }
    }

    @Override
    public void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        boolean declared = header.has(kind, name.name());
        passed.set(depth++, declared);
        if (declared) {
            sink.begin(kind, name, object, effect, effectName, args, site);
        }
    }

    @Override
    public void end(long resultBits, @Nullable Object resultRef) {
        if (passed.get(--depth)) {
            sink.end(header.has(EventKind.RETURN) ? resultBits : Values.NIL, resultRef);
        }
    }

    @Override
    public void fail(String message, int site) {
        if (!header.has(EventKind.ERROR)) {
            end(Values.intBits(0), null);
        } else if (passed.get(--depth)) {
            sink.fail(message, site);
        }
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        if (header.has(EventKind.WRITE, field.name())) {
            sink.write(field, object, effect, bits, ref, site);
        }
    }

    @Override
    public void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
        if (header.has(EventKind.WRITE, field.name())) {
            sink.writeElement(field, object, effect, path, bits, ref, site);
        }
    }

    @Override
    public void draw(int bound, int result, int site) {
        if (header.has(EventKind.DRAW)) {
            sink.draw(bound, result, site);
        }
    }

    @Override
    public void cue(Symbol name, int object, Tuple args, int site) {
        if (header.has(EventKind.CUE, name.name())) {
            sink.cue(name, object, args, site);
        }
    }

    @Override
    public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        boolean hashed = header.hasHashes();
        sink.endFrame(frame, hashed ? stateHash : 0, hashed ? chainHash : 0, snapshot);
    }
}
