package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.FrameTag;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the events of one frame. After {@link #next}, the rest of the event must be consumed: by {@link #tell},
 * or by the comparisons. Once one of those has failed, the cursor is of no further use.
 */
final class EventCursor {
    private static final long ZERO = Values.intBits(0);

    private final int frame;
    private final FramePart.Source parts;
    private final WireReader events = new WireReader();
    private final Tuple args = new Tuple();
    private Tables tables;
    private ValueReader values;
    private CommandReader inputs;
    private CommandReader calls;
    private boolean moreParts;
    private int currentObject;
    private int currentEffect;
    /** How many of the events told are open. */
    private int depth;

    EventCursor(int frame, FramePart.Source parts) {
        this.frame = frame;
        this.parts = parts;
        enter(parts.nextPart());
    }

    private void enter(FramePart part) {
        tables = part.tables;
        values = ValueReader.ofEvents(tables.texts);
        inputs = new CommandReader(FrameTag.INPUTS, part.inputs, tables.texts);
        calls = new CommandReader(FrameTag.CALLS, part.calls, tables.texts);
        if (part.events != null) {
            events.moveTo(part.events);
        }
        moreParts = part.more;
        currentObject = 0;
        currentEffect = 0;
    }

    /** Reads the next event's code and subject. After the last event it gives {@link Shape#FRAME_END}. */
    Shape next() {
        if (!events.hasMore() && !refill()) {
            return Shape.FRAME_END;
        }
        Shape shape = tables.shape(events.varint());
        if (shape.setsSubject()) {
            readSubject(shape);
        }
        return shape;
    }

    private void readSubject(Shape shape) {
        if (shape.setsObject()) {
            currentObject = (int) events.varintOfAnyLength();
        }
        if (shape.setsEffect()) {
            currentEffect = events.uint32();
        }
    }

    private boolean refill() {
        while (moreParts && !events.hasMore()) {
            enter(parts.nextPart());
        }
        return events.hasMore();
    }

    boolean isAbout(Shape shape, int object, int effect) {
        return (((currentObject & shape.objectMask()) ^ object) | ((currentEffect & shape.effectMask()) ^ effect)) == 0;
    }

    /** Consumes the event's arguments, and says whether they are those. */
    boolean hasArgs(Shape shape, Tuple expected) {
        int arity = shape.arity();
        if (arity != expected.size()) {
            return false;
        }
        for (int i = 0; i < arity; i++) {
            if (!hasValue(expected.bits(i))) {
                return false;
            }
        }
        return true;
    }

    /** Consumes a call, and says whether it is that one. */
    boolean isCall(Symbol name, int object, int effect, Tuple expected) {
        return calls.isNext(name, object, effect, expected);
    }

    /** Consumes a value, and says whether it has those bits. */
    boolean hasValue(long bits) {
        return values.isNext(events, bits);
    }

    /** Consumes a return's result, and says whether it has those bits. */
    boolean hasResult(Shape shape, long bits) {
        return shape.arity() == 0 ? bits == ZERO : hasValue(bits);
    }

    /** The bits of the next value. */
    long value() {
        return values.read(events);
    }

    /** The bits of a return's result. */
    private long result(Shape shape) {
        return shape.arity() == 0 ? ZERO : value();
    }

    Input input() {
        Damage.check(inputs.next(args), "an input is missing");
        return inputs.toInput(frame, args);
    }

    private void readCall() {
        Damage.check(calls.next(args), "a call is missing");
    }

    private Tuple readArgs(Shape shape) {
        args.clear();
        for (int i = shape.arity(); i > 0; i--) {
            args.add(value(), values.ref());
        }
        return args;
    }

    private @Nullable Object refOf(long bits) {
        return Values.hasRef(bits) ? values.ref() : null;
    }

    /** Tells the sink all events that are left. */
    void tellAll(EventSink sink) {
        for (Shape shape = next(); shape.role() != Shape.Role.FRAME_END; shape = next()) {
            tell(shape, sink, shape.site());
        }
        Damage.check(depth == 0, "an event is never closed");
    }

    /** Consumes the event, and tells it to the sink. */
    void tell(Shape shape, EventSink sink, int site) {
        int object = currentObject & shape.objectMask();
        int effect = currentEffect & shape.effectMask();
        Shape.Role role = shape.role();
        if (role == Shape.Role.WRITE) {
            long bits = value();
            sink.write(shape.field(), object, effect, bits, refOf(bits), site);
        } else if (role == Shape.Role.RETURN) {
            close();
            long bits = result(shape);
            sink.end(bits, refOf(bits));
        } else if (role == Shape.Role.OPEN) {
            open();
            sink.begin(shape.kind(), shape.name(), object, effect, shape.effectName(), readArgs(shape), site);
        } else if (role == Shape.Role.CALL) {
            open();
            readCall();
            sink.begin(EventKind.CALL, calls.name(), calls.object, calls.effect, shape.effectName(), args, site);
        } else {
            tellRare(shape, sink, object, effect, site);
        }
    }

    private void tellRare(Shape shape, EventSink sink, int object, int effect, int site) {
        readArgs(shape);
        switch (shape.role()) {
            case ELEMENT_WRITE -> {
                long bits = value();
                sink.writeElement(shape.field(), object, effect, args, bits, refOf(bits), site);
            }
            case DRAW -> sink.draw((int) args.bits(0), (int) value(), site);
            case CUE -> sink.cue(shape.name(), object, args, site);
            case SUBMIT -> sink.input(input());
            default -> sink.fail(readError(), site);
        }
    }

    /** Consumes an error that would be told, and gives its message. */
    String readError() {
        close();
        return String.valueOf(values.readBoxed(events));
    }

    private void open() {
        Damage.check(depth++ < Schema.MAX_DEPTH, "events nest too deep");
    }

    private void close() {
        Damage.check(depth-- > 0, "a return or an error closes no event");
    }
}
