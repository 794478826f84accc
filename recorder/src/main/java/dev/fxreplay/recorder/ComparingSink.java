package dev.fxreplay.recorder;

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
        EventCursor recorded = cursor;
        if (recorded != null && next(recorded) == EventCursor.SUBMIT && isSame(recorded, input)) {
            agree(0);
        } else {
            differ().input(input);
        }
    }

    @Override
    public void begin(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args, int site) {
        if (isNamed(kind, name, object, effect, effectName, args)) {
            agree(site);
        } else {
            differ().begin(kind, name, object, effect, effectName, args, site);
        }
    }

    @Override
    public void end(long resultBits, @Nullable Object resultRef) {
        EventCursor recorded = cursor;
        if (recorded != null && next(recorded) == EventCursor.RETURN && recorded.bits == resultBits) {
            agree(0);
        } else {
            differ().end(resultBits, resultRef);
        }
    }

    @Override
    public void fail(String message, int site) {
        EventCursor recorded = cursor;
        if (recorded != null && next(recorded, EventKind.ERROR, 0, 0) != null) {
            errors.add(message);
            agree(site);
        } else {
            differ().fail(message, site);
        }
    }

    @Override
    public void write(Field field, int object, int effect, long bits, @Nullable Object ref, int site) {
        EventCursor recorded = cursor;
        if (recorded != null && isWrite(recorded, field, object, effect, bits) && recorded.args.size() == 0) {
            agree(site);
        } else {
            differ().write(field, object, effect, bits, ref, site);
        }
    }

    @Override
    public void writeElement(
            Field field, int object, int effect, Tuple path, long bits, @Nullable Object ref, int site) {
        EventCursor recorded = cursor;
        if (recorded != null && isWrite(recorded, field, object, effect, bits) && isSame(recorded.args, path)) {
            agree(site);
        } else {
            differ().writeElement(field, object, effect, path, bits, ref, site);
        }
    }

    @Override
    public void draw(int bound, int result, int site) {
        EventCursor recorded = cursor;
        if (recorded != null
                && next(recorded, EventKind.DRAW, 0, 0) != null
                && recorded.args.bits(0) == Values.intBits(bound)
                && recorded.bits == Values.intBits(result)) {
            agree(site);
        } else {
            differ().draw(bound, result, site);
        }
    }

    @Override
    public void cue(Symbol name, int object, Tuple args, int site) {
        if (isNamed(EventKind.CUE, name, object, 0, null, args)) {
            agree(site);
        } else {
            differ().cue(name, object, args, site);
        }
    }

    @Override
    public void endFrame(int frame, long stateHash, long chainHash, Supplier<Snapshot> snapshot) {
        RecordedFrame recorded = expected();
        if (cursor != null
                && next(cursor) == EventCursor.DONE
                && frame == recorded.number()
                && stateHash == recorded.stateHash()
                && chainHash == recorded.chainHash()) {
            mismatch = null;
            framesMatched++;
        } else {
            LooseFrame.Encoder encoder = differ();
            // What seemed to differ may have been malformed, which is no verdict on the match.
            recorded.decode(new EventSink() {});
            encoder.endFrame(frame, stateHash, chainHash, snapshot);
            mismatch = new Mismatch(recorded, LooseFrame.read(encoder.bytes()));
        }
        expected = null;
        cursor = null;
        live = null;
    }

    private boolean isNamed(
            EventKind kind, Symbol name, int object, int effect, @Nullable Symbol effectName, Tuple args) {
        EventCursor recorded = cursor;
        if (recorded == null) {
            return false;
        }
        Shape shape = next(recorded, kind, object, effect);
        return shape != null
                && recorded.name(shape).key() == name.key()
                && keyOf(shape.effectName()) == keyOf(effectName)
                && isSame(recorded.args, args);
    }

    private static long keyOf(@Nullable Symbol name) {
        return name == null ? 0 : name.key();
    }

    private static boolean isWrite(EventCursor recorded, Field field, int object, int effect, long bits) {
        Shape shape = next(recorded, EventKind.WRITE, object, effect);
        return shape != null && shape.field().key() == field.key() && recorded.bits == bits;
    }

    private static boolean isSame(Tuple recorded, Tuple live) {
        int size = live.size();
        if (recorded.size() != size) {
            return false;
        }
        for (int i = 0; i < size; i++) {
            if (recorded.bits(i) != live.bits(i)) {
                return false;
            }
        }
        return true;
    }

    // Content is running, and would take an exception for its own. So here damage counts as a difference, and the end
    // of the frame tells the two apart.

    private static boolean isSame(EventCursor recorded, Input live) {
        try {
            Input input = recorded.readInput();
            return input.command().equals(live.command())
                    && Objects.equals(input.target(), live.target())
                    && input.args().equals(live.args());
        } catch (Damage | RecordingException unreadable) {
            return false;
        }
    }

    private static int next(EventCursor recorded) {
        try {
            return recorded.next();
        } catch (Damage | RecordingException unreadable) {
            return -1;
        }
    }

    /** The next recorded event's shape, if it is of that kind and about that subject. */
    private static @Nullable Shape next(EventCursor recorded, EventKind kind, int object, int effect) {
        try {
            if (recorded.next() != EventCursor.SHAPED) {
                return null;
            }
            Shape shape = recorded.readShaped();
            return shape.kind() == kind && recorded.object == object && recorded.effect == effect ? shape : null;
        } catch (Damage | RecordingException unreadable) {
            return null;
        }
    }

    private void agree(int site) {
        if (agreed < sites.length) {
            sites[agreed] = site;
        } else if (agreed < MAX_SITES) {
            sites = Arrays.copyOf(sites, 2 * agreed);
            sites[agreed] = site;
        }
        agreed++;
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
            int found = again.next();
            if (found == EventCursor.SUBMIT) {
                encoder.input(again.readInput());
            } else if (found == EventCursor.RETURN) {
                encoder.end(again.bits, again.ref());
            } else {
                Shape shape = again.readShaped();
                int site = i < sites.length ? sites[i] : 0;
                if (shape.kind() == EventKind.ERROR) {
                    encoder.fail(wordings.next(), site);
                } else {
                    again.tell(shape, encoder, site, 0);
                }
            }
        }
        return encoder;
    }
}
