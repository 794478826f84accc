package dev.fxreplay.sim.event;

import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns what a sink hears into {@link Event}s. */
public final class EventCollector implements EventSink {
    private final SourceMap sources;
    private final Consumer<Event> consumer;
    private final Deque<Event> open = new ArrayDeque<>();
    private int frame;

    /** For events that start at {@code firstFrame}: 0, or the one after a snapshot. */
    public EventCollector(int firstFrame, SourceMap sources, Consumer<Event> consumer) {
        this.frame = firstFrame;
        this.sources = sources;
        this.consumer = consumer;
    }

    @Override
    public void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        String label = effectName == null ? null : effectName.name();
        open.push(emit(kind, name.name(), object, effect, label, args.detach(), null, site));
    }

    @Override
    public void end(long resultBits, @Nullable Object resultRef) {
        close(EventKind.RETURN, Values.box(resultBits, resultRef), 0);
    }

    @Override
    public void fail(String message, int site) {
        close(EventKind.ERROR, message, site);
    }

    private void close(EventKind kind, @Nullable Object value, int site) {
        Event opener = open.pop();
        emit(kind, opener.name(), opener.object(), opener.effect(), opener.effectName(), List.of(), value, site);
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        emit(EventKind.WRITE, field.name(), object, effect, null, List.of(), Values.box(bits, ref), site);
    }

    @Override
    public void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
        emit(EventKind.WRITE, field.name(), object, effect, null, path.detach(), Values.box(bits, ref), site);
    }

    @Override
    public void draw(int bound, int result, int site) {
        emit(EventKind.DRAW, "Random", 0, 0, null, List.of(bound), result, site);
    }

    @Override
    public void cue(Symbol name, int object, Tuple args, int site) {
        emit(EventKind.CUE, name.name(), object, 0, null, args.detach(), null, site);
    }

    @Override
    public void endFrame(int endedFrame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        HexFormat hex = HexFormat.of();
        frame = endedFrame;
        emit(
                EventKind.FRAME_END,
                "",
                0,
                0,
                null,
                List.of(hex.toHexDigits(stateHash), hex.toHexDigits(chainHash)),
                null,
                0);
        frame++;
    }

    private Event emit(
            EventKind kind,
            String name,
            int object,
            int effect,
            @Nullable String effectName,
            List<@Nullable Object> args,
            @Nullable Object value,
            int site) {
        SourcePosition position = site == 0 ? null : sources.position(site);
        Event event = new Event(
                frame, open.size(), kind, name, object, effect, effectName, args, Values.detach(value), position);
        consumer.accept(event);
        return event;
    }
}
