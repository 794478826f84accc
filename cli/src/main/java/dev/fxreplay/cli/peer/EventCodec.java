package dev.fxreplay.cli.peer;

import dev.fxreplay.cli.peer.schema.Wire;
import dev.fxreplay.replayer.trace.TraceValues;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.SourcePosition;
import dev.fxreplay.sim.lockstep.Desync;
import dev.fxreplay.sim.value.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The events of one frame on the wire. Depth and pairing are worked out on arrival, so they cannot be wrong. */
final class EventCodec {
    private EventCodec() {}

    /** As many of the events as fit. The lack of the frame's end shows that some did not. */
    static Wire.Events encode(List<Event> events, int maxBytes) {
        Wire.Events.Builder all = Wire.Events.newBuilder();
        long bytes = 0;
        for (Event event : events) {
            Wire.Event wire = encode(event);
            bytes += wire.getSerializedSize() + Integer.BYTES;
            if (bytes > maxBytes) {
                break;
            }
            all.setFrame(event.frame()).addEvents(wire);
        }
        return all.build();
    }

    private static Wire.Event encode(Event event) {
        Wire.Event.Builder wire = Wire.Event.newBuilder()
                .setKind(event.kind().name())
                .addAllArgs(TraceValues.encodeAll(event.args()))
                .setValue(TraceValues.encode(event.value()));
        if (!event.kind().closes()) {
            wire.setName(event.name()).setObject(event.object()).setEffect(event.effect());
            if (event.effectName() != null) {
                wire.setEffectName(event.effectName());
            }
        }
        SourcePosition position = event.position();
        if (position != null) {
            wire.setFile(position.file()).setLine(position.line());
            wire.setColumn(position.column()).setFunction(position.function());
        }
        return wire.build();
    }

    static List<Event> decode(Wire.Events all) {
        require(all.getEventsCount() <= Desync.EVENTS_KEPT);
        List<Event> events = new ArrayList<>();
        Deque<Wire.Event> open = new ArrayDeque<>();
        for (Wire.Event wire : all.getEventsList()) {
            EventKind kind = EventKind.valueOf(wire.getKind());
            require(kind.closes() ? !open.isEmpty() : open.size() <= Limits.EVENT_DEPTH);
            require(kind != EventKind.DRAW || wire.getArgsCount() == 1);
            require(kind != EventKind.FRAME_END || wire.getArgsCount() == 2);
            Wire.Event subject = kind.closes() ? open.pop() : wire;
            events.add(new Event(
                    all.getFrame(),
                    open.size(),
                    kind,
                    subject.getName(),
                    subject.getObject(),
                    subject.getEffect(),
                    subject.hasEffectName() ? subject.getEffectName() : null,
                    TraceValues.decodeAll(wire.getArgsList()),
                    TraceValues.decode(wire.getValue()),
                    wire.hasFile()
                            ? new SourcePosition(wire.getFile(), wire.getLine(), wire.getColumn(), wire.getFunction())
                            : null));
            if (kind.opens()) {
                open.push(wire);
            }
        }
        return events;
    }

    private static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalArgumentException("these are not the events of a frame");
        }
    }
}
