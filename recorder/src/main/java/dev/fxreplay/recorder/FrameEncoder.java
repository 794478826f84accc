package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.Code;
import dev.fxreplay.recorder.Schema.CommandTag;
import dev.fxreplay.recorder.Schema.FrameTag;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/** Turns events into {@code Frame} messages, without allocating once its buffers and tables have grown. */
abstract class FrameEncoder implements EventSink {
    /** A frame goes on in a new part once it has this many bytes. */
    private static final int PART_BYTES = 128 << 10;
    /** Tables that grow beyond this are restarted even within a frame. */
    private static final int TABLE_BYTES = 1 << 20;

    private static final long ZERO = Values.intBits(0);

    private final WireWriter definitions = new WireWriter();
    private final WireWriter inputs = new WireWriter();
    private final WireWriter calls = new WireWriter();
    private final WireWriter events = new WireWriter();
    private final WireWriter part = new WireWriter();
    private final ValueWriter values = new ValueWriter(definitions, FrameTag.TEXTS);
    private final ShapeWriter shapes;

    private int currentObject;
    private int currentEffect;
    private int depth;
    private int eventCount;
    private int tableBytes;
    private boolean restart = true;
    /** How far the events may grow in this part, given the size of the rest. */
    private int eventRoom = PART_BYTES;

    FrameEncoder(SourceMap sources) {
        shapes = new ShapeWriter(definitions, values, sources);
    }

    /** Takes a {@code Frame} message, which is valid only during the call. It must not throw: content is running. */
    abstract void takePart(WireWriter message, int partEvents, boolean more);

    @Override
    public final void input(Input input) {
        int command = inputs.open(FrameTag.INPUTS);
        inputs.field(CommandTag.NAME, values.text(input.command()));
        int packed = inputs.open(CommandTag.ARGS);
        values.write(inputs, input.target());
        for (int i = 0; i < input.args().size(); i++) {
            values.write(inputs, input.args().get(i));
        }
        inputs.close(packed);
        inputs.close(command);
        events.varint(Code.SUBMIT);
        measure();
        breakIfFull();
    }

    @Override
    public final void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        depth++;
        if (kind == EventKind.CALL) {
            call(name, object, effect, effectName, args, site);
        } else {
            named(kind, name, object, effect, effectName, args, site);
        }
    }

    private void call(Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        long effectKey = effectName == null ? 0 : effectName.key();
        head(EventKind.CALL, 0, "", effectKey, effectName, 0, 0, 0, site);
        int command = calls.open(FrameTag.CALLS);
        calls.field(CommandTag.NAME, values.text(name.key(), name.name()));
        calls.field(CommandTag.OBJECT, object);
        calls.field(CommandTag.EFFECT, effect);
        if (args.size() > 0) {
            int packed = calls.open(CommandTag.ARGS);
            values.write(calls, args);
            calls.close(packed);
        }
        calls.close(command);
        measure();
        endEvent();
    }

    private void named(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        long effectKey = effectName == null ? 0 : effectName.key();
        head(kind, name.key(), name.name(), effectKey, effectName, object, effect, args.size(), site);
        tuple(args);
        endEvent();
    }

    @Override
    public final void end(long resultBits, @Nullable Object resultRef) {
        depth--;
        if (resultBits == ZERO) {
            events.varint(Code.RETURN_ZERO);
        } else {
            events.varint(Code.RETURN);
            value(resultBits, resultRef);
        }
        endEvent();
    }

    @Override
    public final void fail(String message, int site) {
        depth--;
        head(EventKind.ERROR, 0, "", 0, null, 0, 0, 0, site);
        value(Values.bits(message), message);
        endEvent();
    }

    @Override
    public final void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        head(EventKind.WRITE, field.key(), field.name(), field.initialBits(), null, object, effect, 0, site);
        value(bits, ref);
        endEvent();
    }

    @Override
    public final void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
        head(EventKind.WRITE, field.key(), field.name(), field.initialBits(), null, object, effect, path.size(), site);
        tuple(path);
        value(bits, ref);
        endEvent();
    }

    @Override
    public final void draw(int bound, int result, int site) {
        head(EventKind.DRAW, 0, "", 0, null, 0, 0, 1, site);
        value(Values.intBits(bound), null);
        value(Values.intBits(result), null);
        endEvent();
    }

    @Override
    public final void cue(Symbol name, int object, Tuple args, int site) {
        named(EventKind.CUE, name, object, 0, null, args, site);
    }

    /** Writes an event's code, and the numbers of its subject where they have changed. */
    private void head(
            EventKind kind,
            long nameKey,
            String name,
            long secondKey,
            @Nullable Symbol effectName,
            int object,
            int effect,
            int arity,
            int site) {
        int subject = 0;
        if (object != 0) {
            subject = object == currentObject ? ShapeWriter.ON_OBJECT : ShapeWriter.ON_OBJECT | ShapeWriter.SETS_OBJECT;
        }
        if (effect != 0) {
            subject |= effect == currentEffect ? ShapeWriter.ON_EFFECT : ShapeWriter.ON_EFFECT | ShapeWriter.SETS_EFFECT;
        }
        long form = ShapeWriter.form(kind, subject, arity, site);
        int code = shapes.code(nameKey, secondKey, form);
        if (code == 0) {
            code = shapes.define(nameKey, name, secondKey, effectName, form);
            measure();
        }
        events.varint(code);
        if ((subject & ShapeWriter.SETS_OBJECT) != 0) {
            currentObject = object;
            events.uint32(object);
        }
        if ((subject & ShapeWriter.SETS_EFFECT) != 0) {
            currentEffect = effect;
            events.uint32(effect);
        }
    }

    private void tuple(Tuple args) {
        for (int i = 0; i < args.size(); i++) {
            value(args.bits(i), args.ref(i));
        }
    }

    private void value(long bits, @Nullable Object ref) {
        values.write(events, bits, ref);
        if (Values.hasRef(bits)) {
            measure();
        }
    }

    private void measure() {
        eventRoom = PART_BYTES - definitions.size() - inputs.size() - calls.size();
    }

    private void endEvent() {
        eventCount++;
        breakIfFull();
    }

    private void breakIfFull() {
        if (events.size() >= eventRoom) {
            emit(true, 0, 0, 0);
        }
    }

    /** Gives out the frame's last part. */
    final void endParts(int frame, long stateHash, long chainHash) {
        if (depth != 0) {
            throw new IllegalStateException("in frame " + frame + ", not every begin has its one end or fail");
        }
        eventCount++;
        emit(false, frame, stateHash, chainHash);
    }

    private void emit(boolean more, int frame, long stateHash, long chainHash) {
        part.field(FrameTag.NUMBER, frame);
        part.field(FrameTag.MORE, more);
        part.field(FrameTag.RESTART, restart);
        part.fixed64Field(FrameTag.STATE_HASH, stateHash);
        part.fixed64Field(FrameTag.CHAIN_HASH, chainHash);
        part.field(FrameTag.EVENT_COUNT, eventCount);
        part.raw(definitions);
        part.raw(inputs);
        part.raw(calls);
        part.field(FrameTag.EVENTS, events);
        tableBytes += definitions.size();
        definitions.clear();
        inputs.clear();
        calls.clear();
        events.clear();
        takePart(part, eventCount, more);
        part.clear();
        restart = false;
        currentObject = 0;
        currentEffect = 0;
        eventCount = 0;
        eventRoom = PART_BYTES;
        if (more && tableBytes > TABLE_BYTES) {
            restartTables();
        }
    }

    /** What it has cost to define the tables since they were restarted. */
    final int tableBytes() {
        return tableBytes;
    }

    final boolean hasPendingEvents() {
        return events.size() > 0;
    }

    /** Between parts, makes the next one independent of all before. */
    final void restartTables() {
        values.forgetTexts();
        shapes.forgetShapes();
        tableBytes = 0;
        restart = true;
    }
}
