package dev.fxreplay.replayer.golden;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.RecordedFrame;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a recorded match went as a whole: what a reviewer needs besides its first divergence. */
final class Synopsis {
    /** Stands for a golden that does not exist yet. */
    static final Synopsis NONE = new Synopsis();

    private int lastFrame = -1;
    private long lastState;
    private int inputs;
    private long errors;
    private String firstError = "";
    private @Nullable String abortMessage;

    private Synopsis() {}

    static Synopsis of(Path path) {
        Synopsis synopsis = new Synopsis();
        try (Recording recording = Recording.open(path)) {
            recording.requireComplete();
            EventSink counter = synopsis.new Counter();
            for (RecordedFrame frame : recording.frames()) {
                synopsis.lastFrame = frame.number();
                synopsis.lastState = frame.stateHash();
                frame.decode(counter);
            }
            Ending ending = recording.ending();
            synopsis.abortMessage =
                    ending != null && ending.reason() == Ending.Reason.ABORTED ? ending.message() : null;
        }
        return synopsis;
    }

    private final class Counter implements EventSink {
        @Override
        public void input(Input input) {
            inputs++;
        }

        @Override
        public void fail(String message, int site) {
            if (errors++ == 0) {
                firstError = "in frame " + lastFrame + ": " + message;
            }
        }
    }

    /** What is different about a newer recording of the match. */
    List<String> changesTo(Synopsis newer) {
        if (lastFrame < 0) {
            return List.of("It is new, and has frames 0 to " + newer.lastFrame + ".");
        } else if (lastFrame != newer.lastFrame) {
            return List.of("The match ends in frame " + newer.lastFrame + ", not " + lastFrame + ".");
        }
        return List.of(
                lastState == newer.lastState
                        ? "The match ends in the same state."
                        : "The match ends in another state.");
    }

    /** Signs that a newer recording holds a fault, which a golden would then protect. */
    List<String> faultsOf(Synopsis newer) {
        if (newer.abortMessage != null && abortMessage == null) {
            return List.of("The match is now aborted in frame " + newer.lastFrame + ": " + newer.abortMessage);
        } else if (newer.errors > errors) {
            return List.of("The match has new script errors; its first error is " + newer.firstError);
        }
        return List.of();
    }

    /** Recording again from the stored inputs must keep them all, as they may exist nowhere else. */
    List<String> lossesIn(Synopsis newer) {
        List<String> losses = new ArrayList<>();
        if (newer.inputs < inputs) {
            losses.add("The inputs after frame " + newer.lastFrame + " would be lost: " + (inputs - newer.inputs)
                    + " of " + inputs + ".");
        }
        return losses;
    }
}
