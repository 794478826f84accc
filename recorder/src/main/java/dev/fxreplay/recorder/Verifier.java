package dev.fxreplay.recorder;

import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.SourceMap;
import org.jspecify.annotations.Nullable;

/**
 * Holds a running match against a recording, event by event. Source positions and the wording of errors do not count,
 * and neither does the way that the recording was cut into excerpts.
 *
 * <pre>{@code
 * Verifier verifier = new Verifier(recording.frames(), content.sourceMap());
 * RecordedFrame frame = verifier.next();
 * World world = World.builder(content).settings(recording.header().settings()).sink(verifier.sink()).start();
 * for (; frame != null && verifier.mismatch() == null; frame = verifier.next()) {
 *     frame.inputs().forEach(world::submit);
 *     world.step();
 * }
 * }</pre>
 *
 * Whether the recording is complete is for the caller to check.
 */
public final class Verifier {
    private final FrameReader frames;
    private final ComparingSink comparing;
    private final EventSink sink;

    /** {@code sources} resolves the sites of the live match. */
    public Verifier(FrameReader frames, SourceMap sources) {
        Header header = frames.recording().header();
        this.frames = frames;
        this.comparing = new ComparingSink(header.detail() == Detail.FULL, sources);
        this.sink = header.filter(comparing);
    }

    /** What the live match must be told to. */
    public EventSink sink() {
        return sink;
    }

    /** Reads the frame that the match must run next. Null after the last; the match must then stop. */
    public @Nullable RecordedFrame next() {
        comparing.checkIdle();
        RecordedFrame frame = frames.next();
        if (frame != null) {
            comparing.expect(frame);
        }
        return frame;
    }

    /** How the frame that ended last differs from the recording; null if it does not. */
    public @Nullable Mismatch mismatch() {
        return comparing.mismatch();
    }

    /** How many frames have ended as recorded. */
    public int framesMatched() {
        return comparing.framesMatched();
    }
}
