package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.FrameTag;
import org.jspecify.annotations.Nullable;

/** One {@code Frame} message, with its definitions entered in the tables and its events still packed. */
final class FramePart {
    /** Gives a frame's parts in order. Asking beyond the last is a mistake. */
    interface Source {
        FramePart nextPart();
    }

    /** The whole message. Like the other ranges, it is only ever read through a copy. */
    final WireReader message;

    Tables tables;
    int number;
    boolean more;
    boolean restart;
    long stateHash;
    long chainHash;
    int eventCount;

    @Nullable
    WireReader events;
    /** The message from its first input on, or null if it has none. */
    @Nullable
    WireReader inputs;
    /** The message from its first call on, or null if it has none. */
    @Nullable
    WireReader calls;

    FramePart(WireReader message, Tables earlier, Sites sites) {
        this.message = message;
        tables = earlier;
        WireReader in = message.copy();
        while (in.hasMore()) {
            int start = in.position();
            int tag = in.uint32();
            switch (tag) {
                case FrameTag.NUMBER -> number = in.uint32();
                case FrameTag.MORE -> more = in.bool();
                case FrameTag.RESTART -> {
                    restart = in.bool();
                    tables = restart ? new Tables() : earlier;
                }
                case FrameTag.STATE_HASH -> stateHash = in.fixed64();
                case FrameTag.CHAIN_HASH -> chainHash = in.fixed64();
                case FrameTag.EVENT_COUNT -> eventCount = in.uint32();
                case FrameTag.TEXTS -> tables.texts.add(in.text());
                case FrameTag.SHAPES -> tables.add(Shape.read(in.nested(), tables.texts, sites));
                case FrameTag.EVENTS -> {
                    Damage.check(events == null, "a frame's events are not in one packed field");
                    events = in.nested();
                }
                case FrameTag.INPUTS -> inputs = passCommands(tag, inputs, start, in);
                case FrameTag.CALLS -> calls = passCommands(tag, calls, start, in);
                default -> in.skip(tag);
            }
        }
        Damage.check(number >= 0 && number < Integer.MAX_VALUE && eventCount >= 0, "a frame is malformed");
    }

    /** Passes over a run of commands, and returns the message from the first one on. */
    private static WireReader passCommands(int tag, @Nullable WireReader first, int start, WireReader in) {
        do {
            in.skip(Schema.BYTES);
        } while (in.takes(tag));
        return first != null ? first : new WireReader(in.array(), start, in.position() + in.remaining() - start);
    }
}
