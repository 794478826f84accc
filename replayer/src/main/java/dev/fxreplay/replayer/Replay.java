package dev.fxreplay.replayer;

import dev.fxreplay.recorder.FrameReader;
import dev.fxreplay.recorder.Mismatch;
import dev.fxreplay.recorder.RecordedFrame;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.recorder.RecordingException;
import dev.fxreplay.replayer.report.Aftermath;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.MatchAborted;
import org.jspecify.annotations.Nullable;

/** Feeds a recording's inputs to a new world, frame by frame, and holds each frame against the recorded one. */
final class Replay {
    private final Recording recording;
    private final World.Builder builder;
    private final FrameReader frames;
    private final dev.fxreplay.recorder.Verifier verifier;

    private @Nullable World world;
    private @Nullable EventSink listening;
    private @Nullable MatchAborted abort;
    private int lastFrame;

    Replay(Recording recording, MatchContent content) {
        if (!recording.header().has(EventKind.INPUT)) {
            throw new BadInputException(recording.path() + " holds no inputs, so it cannot be replayed");
        }
        this.recording = recording;
        builder = World.builder(content.content()).settings(recording.header().settings());
        frames = recording.frames();
        verifier = new dev.fxreplay.recorder.Verifier(frames, content.sources());
        lastFrame = recording.firstFrame() - 1;
    }

    /** The latest frame that has run. */
    int lastFrame() {
        return lastFrame;
    }

    /** What ended the replay in its latest frame, if anything did. */
    @Nullable
    MatchAborted abort() {
        return abort;
    }

    /** How the latest frame differs from the recorded one, if it does. */
    @Nullable
    Mismatch mismatch() {
        return verifier.mismatch();
    }

    /** The state before the next frame. */
    MatchState state() {
        Snapshot snapshot = world == null ? recording.snapshotAtOrBefore(lastFrame) : world.snapshot();
        return snapshot == null ? new MatchState() : MatchState.of(snapshot);
    }

    /** Runs the next frame, and tells {@code also} its events. False if there is none, or the replay was aborted. */
    @SuppressWarnings("ReferenceEquality")
    boolean step(@Nullable EventSink also) {
        RecordedFrame frame = abort == null ? verifier.next() : null;
        if (frame == null) {
            return false;
        }
        try {
            if (world == null) {
                world = start(sinkWith(also));
            } else if (also != listening) {
                world.listen(sinkWith(also));
            }
            listening = also;
            run(world, frame);
        } catch (MatchAborted thrown) {
            abort = thrown;
        }
        lastFrame = frame.number();
        return true;
    }

    private EventSink sinkWith(@Nullable EventSink also) {
        return also == null ? verifier.sink() : verifier.sink().and(also);
    }

    private World start(EventSink sink) {
        if (recording.firstFrame() == 0) {
            return builder.sink(sink).start();
        }
        Snapshot snapshot = recording.snapshotAtOrBefore(lastFrame);
        if (snapshot == null) {
            throw new BadInputException(recording.path() + " starts at frame " + recording.firstFrame()
                    + " with no snapshot to go on from");
        }
        try {
            return builder.sink(sink).resume(snapshot);
        } catch (IllegalArgumentException misfit) {
            throw new BadInputException(recording.path() + ": " + misfit.getMessage(), misfit);
        }
    }

    private static void run(World world, RecordedFrame frame) {
        for (Input input : frame.inputs()) {
            world.submit(input);
        }
        world.step();
    }

    /** After a mismatch, plays the remaining inputs and compares the state hashes alone. This ends the replay. */
    Aftermath playOut(Mismatch mismatch) {
        Aftermath aftermath = Aftermath.NONE.after(
                lastFrame, mismatch.recorded().stateHash() == mismatch.live().stateHash());
        if (world == null || abort != null) {
            return aftermath;
        }
        world.listen(null);
        try {
            for (RecordedFrame frame = frames.next(); frame != null; frame = frames.next()) {
                run(world, frame);
                lastFrame = frame.number();
                aftermath = aftermath.after(lastFrame, world.stateHash() == frame.stateHash());
            }
        } catch (MatchAborted | RecordingException end) {
            // The divergence stands, and the aftermath says how far it looked.
            return aftermath;
        }
        return aftermath;
    }
}
