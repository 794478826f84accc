package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Shape.Role;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Compares each live event with the next recorded one. While they agree it keeps only the live event's site. At the
 * first difference it encodes the live frame so far from the recorded one and those sites, and the rest as it comes.
 *
 * <p>Content is running, and would take an exception for its own. So a malformed event counts as a difference, and the
 * end of the frame tells the two apart.
 */
final class ComparingSink implements EventSink {
    /** Beyond this many events in a frame, the live side of a mismatch has no positions before the difference. */
    private static final int MAX_SITES = 4 << 20;

    private final boolean detailed;
    private final SourceMap sources;

    private @Nullable RecordedFrame expected;
    /** Null between frames, and after a difference. */
    private @Nullable EventCursor cursor;

    private LooseFrame.@Nullable Encoder live;
    private @Nullable Mismatch mismatch;
    private int framesMatched;

    /** How many events and submitted inputs of this frame have agreed. */
    private int agreed;

    private int[] sites = new int[1024];
    /** The live wording of the errors that have agreed. */
    private final List<String> errors = new ArrayList<>();

    ComparingSink(boolean detailed, SourceMap sources) {
        this.detailed = detailed;
        this.sources = sources;
    }

    void checkIdle() {
        if (expected != null) {
            throw new IllegalStateException("frame " + expected.number() + " has not been run to its end");
        }
    }

    void expect(RecordedFrame frame) {
        expected = frame;
        agreed = 0;
        errors.clear();
        try {
            cursor = frame.cursor();
        } catch (Damage damage) {
            throw frame.damaged(damage);
        }
    }

    @Nullable
    Mismatch mismatch() {
        return mismatch;
    }

    int framesMatched() {
        return framesMatched;
    }

    @Override
    public boolean wantsDetail() {
        return detailed;
    }

    @Override
    public void input(Input input) {
        if (!agrees(cursor != null && isInput(cursor, input), 0)) {
            differ().input(input);
        }
    }

    @Override
    public void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        if (!agrees(cursor != null && isNamed(cursor, kind, name, object, effect, effectName, args), site)) {
            differ().begin(kind, name, object, effect, effectName, args, site);
        }
    }

    @Override
    public void end(long resultBits, @Nullable Object resultRef) {
        if (!agrees(cursor != null && isReturn(cursor, resultBits), 0)) {
            differ().end(resultBits, resultRef);
        }
    }

    @Override
    public void fail(String message, int site) {
        if (agrees(cursor != null && isError(cursor), site)) {
            errors.add(message);
        } else {
            differ().fail(message, site);
        }
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        if (!agrees(cursor != null && isWrite(cursor, field, object, effect, null, bits), site)) {
            differ().write(field, object, effect, bits, ref, site);
        }
    }

    @Override
    public void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
        if (!agrees(cursor != null && isWrite(cursor, field, object, effect, path, bits), site)) {
            differ().writeElement(field, object, effect, path, bits, ref, site);
        }
    }

    @Override
    public void draw(int bound, int result, int site) {
        if (!agrees(cursor != null && isDraw(cursor, bound, result), site)) {
            differ().draw(bound, result, site);
        }
    }

    @Override
    public void cue(Symbol name, int object, Tuple args, int site) {
        if (!agrees(cursor != null && isNamed(cursor, EventKind.CUE, name, object, 0, null, args), site)) {
            differ().cue(name, object, args, site);
        }
    }

    @Override
    public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        RecordedFrame recorded = expected();
        if (cursor != null
                && isFrameEnd(cursor)
                && frame == recorded.number()
                && stateHash == recorded.stateHash()
                && chainHash == recorded.chainHash()) {
            mismatch = null;
            framesMatched++;
        } else {
            LooseFrame.Encoder encoder = differ();
            // Throws if what seemed to differ was malformed.
            recorded.decode(new EventSink() {});
            encoder.endFrame(frame, stateHash, chainHash, snapshot);
            mismatch = new Mismatch(recorded, encoder.frame());
        }
        expected = null;
        cursor = null;
        live = null;
    }

    private static boolean isInput(EventCursor recorded, Input live) {
        try {
            if (recorded.next().role() != Role.SUBMIT) {
                return false;
            }
            Input input = recorded.input();
            return input.command().equals(live.command())
                    && Objects.equals(input.target(), live.target())
                    && input.args().equals(live.args());
        } catch (Damage | RecordingException unreadable) {
            return false;
        }
    }

    private static boolean isNamed(
            EventCursor recorded,
            EventKind kind,
            Symbol name,
            int object,
            int effect,
            @Nullable Symbol effectName,
            Tuple args) {
        try {
            Shape shape = recorded.next();
            if (shape.kind() != kind || shape.effectKey() != (effectName == null ? 0 : effectName.key())) {
                return false;
            }
            return kind == EventKind.CALL
                    ? recorded.isCall(name, object, effect, args)
                    : shape.nameKey() == name.key()
                            && recorded.isAbout(shape, object, effect)
                            && recorded.hasArgs(shape, args);
        } catch (Damage | RecordingException unreadable) {
            return false;
        }
    }

    private static boolean isReturn(EventCursor recorded, long bits) {
        try {
            Shape shape = recorded.next();
            return shape.role() == Role.RETURN && recorded.hasResult(shape, bits);
        } catch (Damage | RecordingException unreadable) {
            return false;
        }
    }

    private static boolean isError(EventCursor recorded) {
        try {
            return recorded.next().role() == Role.ERROR && Values.hasRef(recorded.value());
        } catch (Damage | RecordingException unreadable) {
            return false;
        }
    }

    private static boolean isWrite(
            EventCursor recorded, Field field, int object, int effect, @Nullable Tuple path, long bits) {
        try {
            Shape shape = recorded.next();
            return shape.kind() == EventKind.WRITE
                    && shape.nameKey() == field.key()
                    && recorded.isAbout(shape, object, effect)
                    && (path == null ? shape.arity() == 0 : recorded.hasArgs(shape, path))
                    && recorded.hasValue(bits);
        } catch (Damage | RecordingException unreadable) {
            return false;
        }
    }

    private static boolean isDraw(EventCursor recorded, int bound, int result) {
        try {
            return recorded.next().role() == Role.DRAW
                    && recorded.hasValue(Values.intBits(bound))
                    && recorded.hasValue(Values.intBits(result));
        } catch (Damage | RecordingException unreadable) {
            return false;
        }
    }

    private static boolean isFrameEnd(EventCursor recorded) {
        try {
            return recorded.next().role() == Role.FRAME_END;
        } catch (Damage unreadable) {
            return false;
        }
    }

    private boolean agrees(boolean same, int site) {
        if (same) {
            if (agreed < sites.length) {
                sites[agreed] = site;
            } else if (agreed < MAX_SITES) {
                sites = Arrays.copyOf(sites, 2 * agreed);
                sites[agreed] = site;
            }
            agreed++;
        }
        return same;
    }

    private RecordedFrame expected() {
        if (expected == null) {
            throw new IllegalStateException("the match runs a frame that Verifier.next() has not given");
        }
        return expected;
    }

    /** The encoder of the live frame, which has heard all events before the current one. */
    private LooseFrame.Encoder differ() {
        if (live == null) {
            live = encodeAgreed(expected().cursor());
            cursor = null;
        }
        return live;
    }

    private LooseFrame.Encoder encodeAgreed(EventCursor again) {
        LooseFrame.Encoder encoder = new LooseFrame.Encoder(sources);
        Iterator<String> wordings = errors.iterator();
        for (int i = 0; i < agreed; i++) {
            Shape shape = again.next();
            int site = i < sites.length ? sites[i] : 0;
            if (shape.role() == Role.ERROR) {
                again.readError();
                encoder.fail(wordings.next(), site);
            } else {
                again.tell(shape, encoder, site);
            }
        }
        return encoder;
    }
}
