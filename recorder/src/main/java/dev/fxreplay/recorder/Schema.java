package dev.fxreplay.recorder;

import dev.fxreplay.sim.event.EventKind;
import java.util.Arrays;

/**
 * The numbers of {@code recording.proto}, and the format's limits. The codec does without the generated classes, which
 * allocate for every event and are slow to load. Each constant in a nested class is a field's tag.
 */
final class Schema {
    /** A header, snapshot or part of a frame, once joined and decompressed. */
    static final int MAX_BODY_BYTES = 64 << 20;
    /** One excerpt, or one piece of a larger body with its envelope. */
    static final int MAX_EXCERPT_BYTES = 256 << 10;
    /** Events open inside each other. A foreign engine may nest deeper than the simulator. */
    static final int MAX_DEPTH = 4096;

    static final int VARINT = 0;
    static final int FIXED64 = 1;
    static final int BYTES = 2;
    static final int FIXED32 = 5;

    private static final EventKind[] KINDS = {
        EventKind.INPUT,
        EventKind.CALL,
        EventKind.CALLBACK,
        EventKind.RETURN,
        EventKind.ERROR,
        EventKind.WRITE,
        EventKind.DRAW,
        EventKind.CUE,
        EventKind.FRAME_END
    };

    private Schema() {}

    static int number(EventKind kind) {
        return Arrays.asList(KINDS).indexOf(kind) + 1;
    }

    static EventKind kind(long number) {
        Damage.check(number >= 1 && number <= KINDS.length, "an unknown kind of event");
        return KINDS[(int) number - 1];
    }

    static final class ExcerptTag {
        static final int CHECKSUM = 1 << 3 | FIXED32;
        static final int SEQUENCE = 2 << 3 | VARINT;
        static final int HEADER = 3 << 3 | BYTES;
        static final int FRAME = 4 << 3 | BYTES;
        static final int SNAPSHOT = 5 << 3 | BYTES;
        static final int END = 6 << 3 | BYTES;
        static final int PIECE = 7 << 3 | BYTES;

        private ExcerptTag() {}
    }

    static final class PieceTag {
        static final int MORE = 1 << 3 | VARINT;
        static final int DATA = 2 << 3 | BYTES;

        private PieceTag() {}
    }

    static final class FrameTag {
        static final int NUMBER = 1 << 3 | VARINT;
        static final int MORE = 2 << 3 | VARINT;
        static final int RESTART = 3 << 3 | VARINT;
        static final int STATE_HASH = 4 << 3 | FIXED64;
        static final int CHAIN_HASH = 5 << 3 | FIXED64;
        static final int EVENT_COUNT = 6 << 3 | VARINT;
        static final int TEXTS = 7 << 3 | BYTES;
        static final int SHAPES = 8 << 3 | BYTES;
        static final int INPUTS = 9 << 3 | BYTES;
        static final int CALLS = 10 << 3 | BYTES;
        static final int EVENTS = 11 << 3 | BYTES;

        private FrameTag() {}
    }

    static final class CommandTag {
        static final int NAME = 1 << 3 | VARINT;
        static final int OBJECT = 2 << 3 | VARINT;
        static final int EFFECT = 3 << 3 | VARINT;
        static final int ARGS = 4 << 3 | BYTES;

        private CommandTag() {}
    }

    static final class ShapeTag {
        static final int KIND = 1 << 3 | VARINT;
        static final int NAME = 2 << 3 | VARINT;
        static final int EFFECT_NAME = 3 << 3 | VARINT;
        static final int ON_OBJECT = 4 << 3 | VARINT;
        static final int ON_EFFECT = 5 << 3 | VARINT;
        static final int SETS_OBJECT = 6 << 3 | VARINT;
        static final int SETS_EFFECT = 7 << 3 | VARINT;
        static final int ARITY = 8 << 3 | VARINT;
        static final int INITIAL = 9 << 3 | VARINT;
        static final int POSITION = 10 << 3 | BYTES;

        private ShapeTag() {}
    }

    static final class PositionTag {
        static final int FILE = 1 << 3 | VARINT;
        static final int FUNCTION = 2 << 3 | VARINT;
        static final int LINE = 3 << 3 | VARINT;
        static final int COLUMN = 4 << 3 | VARINT;

        private PositionTag() {}
    }

    /** The codes in a frame's events. */
    static final class Code {
        static final int RETURN_ZERO = 0;
        static final int RETURN = 1;
        static final int SUBMIT = 2;
        static final int FIRST_SHAPE = 3;

        private Code() {}
    }

    /** The low four bits of a value that is no integer, and the four values that have no payload. */
    static final class ValueTag {
        static final int PLAIN = 1;
        static final int STRING = 3;
        static final int ID = 5;
        static final int OBJECT = 7;
        static final int OBJECT_NAME = 9;
        static final int ARRAY = 11;
        static final int MAP = 13;

        static final int NIL = PLAIN;
        static final int FALSE = 1 << 4 | PLAIN;
        static final int TRUE = 2 << 4 | PLAIN;
        static final int REAL = 3 << 4 | PLAIN;

        private ValueTag() {}
    }
}
