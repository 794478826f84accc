package dev.fxreplay.sim.event;

import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells two sinks, each as much as it wants. */
final class SinkPair implements EventSink {
    private static final EventSink DEAF = new EventSink() {};

    private final EventSink first;
    private final EventSink second;
    private final EventSink firstDetail;
    private final EventSink secondDetail;

    SinkPair(EventSink first, EventSink second) {
        this.first = first;
        this.second = second;
        firstDetail = first.wantsDetail() ? first : DEAF;
        secondDetail = second.wantsDetail() ? second : DEAF;
    }

    @Override
    public boolean wantsDetail() {
        return first.wantsDetail() || second.wantsDetail();
    }

    @Override
    public void input(Input input) {
        first.input(input);
        second.input(input);
    }

    @Override
    public void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        firstDetail.begin(kind, name, object, effect, effectName, args, site);
        secondDetail.begin(kind, name, object, effect, effectName, args, site);
    }

    @Override
    public void end(long resultBits, @Nullable Object resultRef) {
        firstDetail.end(resultBits, resultRef);
        secondDetail.end(resultBits, resultRef);
    }

    @Override
    public void fail(String message, int site) {
        firstDetail.fail(message, site);
        secondDetail.fail(message, site);
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        firstDetail.write(field, object, effect, bits, ref, site);
        secondDetail.write(field, object, effect, bits, ref, site);
    }

    @Override
    public void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
        firstDetail.writeElement(field, object, effect, path, bits, ref, site);
        secondDetail.writeElement(field, object, effect, path, bits, ref, site);
    }

    @Override
    public void draw(int bound, int result, int site) {
        firstDetail.draw(bound, result, site);
        secondDetail.draw(bound, result, site);
    }

    @Override
    public void cue(Symbol name, int object, Tuple args, int site) {
        firstDetail.cue(name, object, args, site);
        secondDetail.cue(name, object, args, site);
    }

    @Override
    public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        first.endFrame(frame, stateHash, chainHash, snapshot);
        second.endFrame(frame, stateHash, chainHash, snapshot);
    }
}
