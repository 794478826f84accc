package dev.fxreplay.replayer.trace;

import dev.fxreplay.recorder.Header;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Our side of a comparison with a trace: runs the trace's inputs, a frame at a time. */
final class Simulation {
    private final Content content;
    private final Settings settings;
    private final @Nullable Snapshot start;
    private final World.Builder builder;
    private final List<Input> inputsSoFar = new ArrayList<>();
    private @Nullable World world;
    private boolean aborted;
    private int latestFrame;

    Simulation(MatchContent loaded, FrameSource source, Header compared, Consumer<Event> events) {
        content = loaded.content();
        settings = source.header().settings();
        start = source.snapshot();
        latestFrame = start == null ? -1 : start.frame();
        builder = World.builder(content)
                .settings(settings)
                .sink(compared.filter(new EventCollector(latestFrame + 1, loaded.sources(), events)));
    }

    /** After an abort there are no more frames, which the comparison then shows. */
    void runFrame(List<Input> inputs) {
        latestFrame++;
        inputsSoFar.addAll(inputs);
        try {
            if (!aborted) {
                World running = world == null ? begin(builder) : world;
                world = running;
                inputs.forEach(running::submit);
                running.step();
            }
        } catch (MatchAborted abort) {
            aborted = true;
        }
    }

    /** Running the match again once costs less than a snapshot of every frame. */
    MatchState stateBeforeLatestFrame() {
        if (latestFrame == 0) {
            return new MatchState();
        }
        try {
            World again = begin(World.builder(content).settings(settings));
            again.play(inputsSoFar, latestFrame - 1);
            return MatchState.of(again.snapshot());
        } catch (MatchAborted abort) {
            return new MatchState();
        }
    }

    int latestFrame() {
        return latestFrame;
    }

    private World begin(World.Builder from) {
        if (start == null) {
            return from.start();
        }
        try {
            return from.resume(start);
        } catch (IllegalArgumentException unfit) {
            throw new BadInputException("the trace starts from a state that cannot be restored: " + unfit.getMessage());
        }
    }
}
