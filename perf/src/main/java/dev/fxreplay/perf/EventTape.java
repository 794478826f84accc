package dev.fxreplay.perf;

import dev.fxreplay.recorder.schema.Command;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Events of a real match, kept in memory so that a benchmark can write them without simulating. */
final class EventTape {
    private record Entry(
            EventKind kind,
            Symbol name,
            int nameNumber,
            Field field,
            int object,
            int effect,
            @Nullable Symbol effectName,
            Tuple args,
            long bits,
            @Nullable Object ref) {}

    private final Entry[] entries;

    /**
     * Some frames from the middle of the {@code match} workload, with that many events besides returns and frame ends.
     * They fit in the cache, as the events of a running match do.
     */
    EventTape(int messages, boolean callsOnly) {
        List<Event> events = new ArrayList<>();
        World world = World.start(JavaMatches.named("match"));
        world.runTo(1000);
        world.listen(new EventCollector(world.nextFrame(), SourceMap.NONE, event -> {
            if (!callsOnly || event.kind() == EventKind.CALL || event.kind() == EventKind.FRAME_END) {
                events.add(event);
            }
        }));
        while (events.size() < 2 * messages) {
            world.step();
        }
        Map<String, Integer> numbers = new HashMap<>();
        List<Entry> kept = new ArrayList<>();
        int open = 0;
        int left = messages;
        for (Event event : events) {
            if (isMessage(event.kind()) && left-- == 0) {
                break;
            }
            kept.add(entry(event, event.kind(), numbers));
            if (callsOnly && event.kind().opens()) {
                kept.add(entry(event, EventKind.RETURN, numbers));
            } else {
                open += event.kind().opens() ? 1 : event.kind().closes() ? -1 : 0;
            }
        }
        Event last = events.get(events.size() - 1);
        kept.addAll(Collections.nCopies(open, entry(last, EventKind.RETURN, numbers)));
        kept.add(entry(last, EventKind.FRAME_END, numbers));
        entries = kept.toArray(new Entry[0]);
    }

    private static boolean isMessage(EventKind kind) {
        return !kind.closes() && kind != EventKind.FRAME_END;
    }

    private static Entry entry(Event event, EventKind kind, Map<String, Integer> numbers) {
        return new Entry(
                kind,
                Symbol.of(event.name()),
                numbers.computeIfAbsent(event.name(), name -> numbers.size() + 1),
                Field.named(event.name()),
                event.object(),
                event.effect(),
                event.effectName() == null ? null : Symbol.of(event.effectName()),
                new Tuple().addAll(event.args()),
                Values.bits(event.value()),
                event.value());
    }

    /** Tells the events as frames from that one on, and returns the number of the frame after them. */
    int play(EventSink sink, int firstFrame) {
        int frame = firstFrame;
        for (Entry e : entries) {
            if (e.kind == EventKind.WRITE) {
                sink.write(e.field, e.object, e.effect, e.bits, e.ref, 0);
            } else if (e.kind == EventKind.RETURN) {
                sink.end(e.bits, e.ref);
            } else if (e.kind == EventKind.FRAME_END) {
                sink.endFrame(frame++, -frame, -frame, EventTape::noSnapshot);
            } else {
                sink.begin(e.kind, e.name, e.object, e.effect, e.effectName, e.args, 0);
            }
        }
        return frame;
    }

    private static Snapshot noSnapshot() {
        throw new IllegalStateException("a tape has no state");
    }

    /** Gives each event as a generated message. These have less to do: no returns, no strings and no checksum. */
    void play(Consumer<Command> consumer) {
        for (Entry e : entries) {
            if (isMessage(e.kind)) {
                Command.Builder message = Command.newBuilder()
                        .setName(e.nameNumber)
                        .setObject(e.object)
                        .setEffect(e.effect);
                for (int i = 0; i < e.args.size(); i++) {
                    message.addArgs(small(e.args.bits(i)));
                }
                if (e.kind == EventKind.WRITE) {
                    message.addArgs(small(e.bits));
                }
                consumer.accept(message.build());
            }
        }
    }

    private static long small(long bits) {
        return Values.isInt(bits) ? Math.abs((long) (int) bits) : 1;
    }
}
