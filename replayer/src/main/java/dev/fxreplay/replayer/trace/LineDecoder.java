package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.schema.trace.Line;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Digests;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ObjectRef;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the lines of events, and tells them to a sink. A line that is refused has told the sink nothing. */
final class LineDecoder implements SourceMap {
    private final Header header;
    private final Set<Part> parts;
    private final boolean compact;
    private final Map<SourcePosition, Integer> sites = new HashMap<>();
    private final List<SourcePosition> positions = new ArrayList<>();
    private final Deque<Opened> open = new ArrayDeque<>();
    private final Tuple args = new Tuple();

    /** Over all events and state hashes so far, for an engine that gives no chain hash of its own. */
    private long chain;

    private record Opened(Line line, long number) {}

    LineDecoder(Header header) {
        this.header = header;
        parts = Part.of(header);
        compact = header.detail() == Detail.COMPACT;
    }

    @Override
    public @Nullable SourcePosition position(int site) {
        return site == 0 ? null : positions.get(site - 1);
    }

    void event(Line line, long number, int frame, EventSink sink) {
        Malformed.unless(
                !compact || line.getKind() == Line.Kind.KIND_INPUT, "a compact trace holds only inputs and frame ends");
        List<@Nullable Object> values = TraceValues.decodeAll(line.getArgsList());
        args.clear().addAll(values);
        Object value = TraceValues.decode(line.getValue());
        long bits = Values.bits(value);
        switch (line.getKind()) {
            case KIND_INPUT -> input(line, number, frame, values, sink);
            case KIND_CALL -> begin(EventKind.CALL, line, number, sink);
            case KIND_CALLBACK -> {
                Malformed.unless(
                        (line.getEffect() != 0) == line.hasEffectName(),
                        "a callback of an effect needs both \"effect\" and \"effect_name\"");
                begin(EventKind.CALLBACK, line, number, sink);
            }
            case KIND_RETURN -> {
                close(value != null);
                sink.end(bits, value);
            }
            case KIND_ERROR -> {
                close(true);
                sink.fail(line.getMessage(), site(line));
            }
            case KIND_WRITE -> write(line, value, sink);
            case KIND_DRAW -> {
                requireHeld(Part.DRAWS);
                if (values.size() != 1
                        || !(values.get(0) instanceof Integer bound)
                        || !(value instanceof Integer drawn)) {
                    throw new Malformed("a draw has its bound in \"args\" and its result in \"value\", both integers");
                }
                sink.draw(bound, drawn, site(line));
            }
            case KIND_CUE -> sink.cue(name(EventKind.CUE, line), line.getObject(), args, site(line));
            default -> throw new Malformed("a line of the kind " + LineShapes.word(line) + " cannot stand here");
        }
        if (parts.contains(Part.HASHES)) {
            args.addInt(line.getKindValue()).add(line.getName()).add(line.getEffectName());
            chain = args.addInt(line.getObject())
                    .addInt(line.getEffect())
                    .add(value)
                    .digest(chain);
        }
    }

    private void input(Line line, long number, int frame, List<@Nullable Object> values, EventSink sink) {
        Symbol name = name(EventKind.INPUT, line);
        requireClosed("an input");
        Object target = line.hasTarget()
                ? TraceValues.decode(line.getTarget())
                : line.getObject() == 0 ? null : new ObjectRef(line.getObject());
        Malformed.unless(
                target == null || target instanceof ObjectRef || target instanceof ObjectName,
                "\"target\" must be {\"object\":...} or {\"object_name\":...}");
        Input input = new Input(frame, name.name(), target, values);
        sink.input(input);
        args.clear().add(target).addAll(input.args());
        if (!compact && !line.getUnstarted()) {
            begin(EventKind.INPUT, line, number, sink);
        }
    }

    private void begin(EventKind kind, Line line, long number, EventSink sink) {
        Symbol name = name(kind, line);
        if (open.size() == Limits.EVENT_DEPTH) {
            throw new Malformed("events may nest at most " + Limits.EVENT_DEPTH + " deep; are returns missing?");
        }
        open.push(new Opened(line, number));
        Symbol effectName = line.hasEffectName() ? Symbol.of(line.getEffectName()) : null;
        sink.begin(kind, name, line.getObject(), line.getEffect(), effectName, args, site(line));
    }

    private void close(boolean withResult) {
        Malformed.unless(!open.isEmpty(), "no input, call or callback is open for this line to close");
        if (withResult) {
            requireHeld(Part.RESULTS);
        }
        open.pop();
    }

    private void write(Line line, @Nullable Object value, EventSink sink) {
        Symbol name = name(EventKind.WRITE, line);
        long initial = Values.bits(TraceValues.decode(line.getInitial()));
        Malformed.unless(!Values.hasRef(initial), "\"initial\" must be an integer, true or false");
        Field field = new Field(name.name(), name.key(), initial);
        if (args.size() == 0) {
            sink.write(field, line.getObject(), line.getEffect(), Values.bits(value), value, site(line));
        } else {
            sink.writeElement(field, line.getObject(), line.getEffect(), args, Values.bits(value), value, site(line));
        }
    }

    /** Ends a frame, by its line or because a later frame has begun. */
    void endFrame(int frame, @Nullable Line line, EventSink sink) {
        requireClosed("the end of a frame");
        if (line != null && (line.hasStateHash() || line.hasChainHash())) {
            requireHeld(Part.HASHES);
        } else if (parts.contains(Part.HASHES)) {
            throw new Malformed("the header declares hashes, but frame " + frame + " has no frame_end with one");
        }
        long state = line == null ? 0 : line.getStateHash();
        chain = parts.contains(Part.HASHES) ? Digests.mix(Digests.chain(chain, state) + frame) : 0;
        tellEnd(frame, state, line != null && line.hasChainHash() ? line.getChainHash() : chain, sink);
    }

    /** Ends a frame that breaks off. */
    void breakOff(int frame, EventSink sink) {
        for (; !open.isEmpty(); open.pop()) {
            if (parts.contains(Part.RESULTS)) {
                sink.fail("the trace breaks off here", 0);
            } else {
                sink.end(Values.NIL, null);
            }
        }
        tellEnd(frame, 0, 0, sink);
    }

    private static void tellEnd(int frame, long stateHash, long chainHash, EventSink sink) {
        sink.endFrame(frame, stateHash, chainHash, () -> {
            throw new IllegalStateException("a trace has no state to take a snapshot of");
        });
    }

    private void requireClosed(String what) {
        Opened last = open.peek();
        if (last != null) {
            throw new Malformed("the " + LineShapes.word(last.line()) + " "
                    + last.line().getName() + " of line " + last.number() + " needs its return before " + what);
        }
    }

    private Symbol name(EventKind kind, Line line) {
        Malformed.unless(!line.getName().isEmpty(), "the line needs a \"name\"");
        if (!header.has(kind, line.getName())) {
            requireHeld(Part.of(kind));
            throw new Malformed("the header's \"names\" do not cover " + line.getName());
        }
        return Symbol.of(line.getName());
    }

    private void requireHeld(Part part) {
        if (!parts.contains(part)) {
            throw new Malformed("the header's \"holds\" does not declare " + part);
        }
    }

    private int site(Line line) {
        if (!line.hasFile()) {
            return 0;
        }
        SourcePosition place = new SourcePosition(line.getFile(), line.getLine(), line.getColumn(), line.getFunction());
        return sites.computeIfAbsent(place, unseen -> {
            positions.add(unseen);
            return positions.size();
        });
    }
}
