package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.Code;
import dev.fxreplay.recorder.Schema.FrameTag;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/** Steps through the events of one frame. The current event is in the fields, until the next step. */
final class EventCursor {
    /** What {@link #next} found: the end of the frame, a submitted input, a return, or an event with a shape. */
    static final int DONE = 0;

    static final int SUBMIT = 1;
    static final int RETURN = 2;
    static final int SHAPED = 3;

    private static final long ZERO = Values.intBits(0);

    final Tuple args = new Tuple();
    int object;
    int effect;
    long bits;

    private final int frame;
    private final FramePart.Source parts;
    private final WireReader events = new WireReader();
    private Tables tables;
    private ValueReader values;
    private CommandReader inputs;
    private CommandReader calls;
    private boolean moreParts;
    private int currentObject;
    private int currentEffect;
    private long code;

    EventCursor(int frame, FramePart.Source parts) {
        this.frame = frame;
        this.parts = parts;
        enter(parts.nextPart());
    }

    private void enter(FramePart part) {
        tables = part.tables;
        values = new ValueReader(tables.texts);
        inputs = new CommandReader(FrameTag.INPUTS, part.inputs, tables.texts);
        calls = new CommandReader(FrameTag.CALLS, part.calls, tables.texts);
        if (part.events != null) {
            events.moveTo(part.events);
        }
        moreParts = part.more;
        currentObject = 0;
        currentEffect = 0;
    }

    /** Reads the next event's code. For {@link #SHAPED}, go on with {@link #readShaped}. */
    int next() {
        if (!events.hasMore() && !refill()) {
            return DONE;
        }
        code = events.varint();
        if (code == Code.RETURN_ZERO) {
            bits = ZERO;
            return RETURN;
        } else if (code == Code.RETURN) {
            bits = values.read(events);
            return RETURN;
        }
        return code == Code.SUBMIT ? SUBMIT : SHAPED;
    }

    private boolean refill() {
        while (moreParts && !events.hasMore()) {
            enter(parts.nextPart());
        }
        return events.hasMore();
    }

    Input readInput() {
        Damage.check(inputs.next(args), "an input is missing");
        return inputs.toInput(frame, args);
    }

    Shape readShaped() {
        Shape shape = tables.shape(code);
        if (shape.kind() == EventKind.CALL) {
            readCall();
            return shape;
        }
        if (shape.setsObject()) {
            currentObject = events.uint32();
        }
        if (shape.setsEffect()) {
            currentEffect = events.uint32();
        }
        object = currentObject & shape.objectMask();
        effect = currentEffect & shape.effectMask();
        args.clear();
        for (int i = shape.arity(); i > 0; i--) {
            args.add(values.read(events), values.ref());
        }
        if (shape.hasValue()) {
            bits = values.read(events);
        }
        return shape;
    }

    private void readCall() {
        Damage.check(calls.next(args), "a call is missing");
        object = calls.object;
        effect = calls.effect;
    }

    /** The name of the event just read. */
    Symbol name(Shape shape) {
        return shape.kind() == EventKind.CALL ? calls.name : shape.name();
    }

    /** The ref that goes with {@link #bits}. */
    @Nullable
    Object ref() {
        return Values.hasRef(bits) ? values.ref() : null;
    }

    /** Tells the sink all events that are left. */
    void tellAll(EventSink sink) {
        int depth = 0;
        for (int found = next(); found != DONE; found = next()) {
            if (found == SHAPED) {
                Shape shape = readShaped();
                depth = tell(shape, sink, shape.site(), depth);
            } else if (found == RETURN) {
                Damage.check(depth-- > 0, "a return closes no event");
                sink.end(bits, ref());
            } else {
                sink.input(readInput());
            }
        }
        Damage.check(depth == 0, "an event is never closed");
    }

    /** Tells the sink the event just read, and returns how many are open after it. */
    int tell(Shape shape, EventSink sink, int site, int depth) {
        EventKind kind = shape.kind();
        if (kind == EventKind.WRITE) {
            if (shape.arity() == 0) {
                sink.write(shape.field(), object, effect, bits, ref(), site);
            } else {
                sink.writeElement(shape.field(), object, effect, args, bits, ref(), site);
            }
        } else if (kind.opens()) {
            Damage.check(depth < Schema.MAX_DEPTH, "events nest too deep");
            sink.begin(kind, name(shape), object, effect, shape.effectName(), args, site);
            return depth + 1;
        } else if (kind == EventKind.DRAW) {
            sink.draw((int) args.bits(0), (int) bits, site);
        } else if (kind == EventKind.CUE) {
            sink.cue(shape.name(), object, args, site);
        } else {
            Damage.check(depth > 0, "an error closes no event");
            sink.fail(String.valueOf(ref()), site);
            return depth - 1;
        }
        return depth;
    }
}
