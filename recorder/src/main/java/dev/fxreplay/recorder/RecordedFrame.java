package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.FrameTag;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.Tuple;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One frame, whose events stay packed until they are asked for. It can be decoded while its recording is open. */
public final class RecordedFrame {
    /** Where a frame's messages are kept. */
    interface Origin {
        FramePart.Source parts();

        SourceMap sourceMap();

        @Nullable
        Snapshot snapshot();

        RecordingException damaged(String problem);
    }

    static final Supplier<Snapshot> NO_STATE = () -> {
        throw new IllegalStateException("a decoded frame has no state to take a snapshot of");
    };

    private final int number;
    private final long stateHash;
    private final long chainHash;
    private final long eventCount;
    private final boolean hasInputs;
    private final Origin origin;

    RecordedFrame(FramePart last, long eventCount, boolean hasInputs, Origin origin) {
        this.number = last.number;
        this.stateHash = last.stateHash;
        this.chainHash = last.chainHash;
        this.eventCount = eventCount;
        this.hasInputs = hasInputs;
        this.origin = origin;
    }

    /** Reads what {@link #toBytes} gave. */
    public static RecordedFrame fromBytes(byte[] bytes) {
        return LooseFrame.read(bytes.clone());
    }

    /** The frame on its own, with a checksum, for another process of this release. It is no format for storage. */
    public byte[] toBytes() {
        LooseFrame.Encoder encoder = new LooseFrame.Encoder(sourceMap());
        decode(encoder);
        return encoder.bytes();
    }

    public int number() {
        return number;
    }

    /** 0 if the recording has no hashes. */
    public long stateHash() {
        return stateHash;
    }

    /** 0 if the recording has no hashes. */
    public long chainHash() {
        return chainHash;
    }

    /** How many events it holds, its end included. */
    public long eventCount() {
        return eventCount;
    }

    /** Resolves the sites that {@link #decode} gives. */
    public SourceMap sourceMap() {
        return origin.sourceMap();
    }

    /** The state after this frame, if a snapshot is stored here. */
    public @Nullable Snapshot snapshot() {
        return origin.snapshot();
    }

    /** The frame's inputs in order, without decoding its other events. */
    public List<Input> inputs() {
        if (!hasInputs) {
            return List.of();
        }
        List<Input> inputs = new ArrayList<>();
        Tuple args = new Tuple();
        try {
            FramePart.Source parts = parts();
            FramePart part;
            do {
                part = parts.nextPart();
                CommandReader commands = new CommandReader(FrameTag.INPUTS, part.inputs, part.tables.texts);
                while (commands.next(args)) {
                    inputs.add(commands.toInput(number, args));
                }
            } while (part.more);
        } catch (Damage damage) {
            throw damaged(damage);
        }
        return inputs;
    }

    /** Tells the sink what the recorder heard. The supplier of a snapshot that it gets at the end does not work. */
    public void decode(EventSink sink) {
        if (sink.wantsDetail()) {
            try {
                cursor().tellAll(sink);
            } catch (Damage damage) {
                throw damaged(damage);
            }
        } else {
            for (Input input : inputs()) {
                sink.input(input);
            }
        }
        sink.endFrame(number, stateHash, chainHash, NO_STATE);
    }

    /** All events as objects, the frame's end included. For a frame of millions, use {@link #decode}. */
    public List<Event> events() {
        List<Event> events = new ArrayList<>();
        decode(new EventCollector(number, sourceMap(), events::add));
        return events;
    }

    FramePart.Source parts() {
        return origin.parts();
    }

    EventCursor cursor() {
        return new EventCursor(number, parts());
    }

    RecordingException damaged(Damage damage) {
        return origin.damaged(String.valueOf(damage.getMessage()));
    }
}
