package dev.fxreplay.replayer.synctest;

import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The match under test, with its inputs at hand frame by frame. */
final class Match {
    final Settings settings;
    final List<Input> inputs;
    final int lastFrame;

    private final Map<Integer, List<Input>> inputsByFrame;

    Match(Settings settings, List<Input> inputs, int lastFrame) {
        this.settings = settings;
        this.inputs = List.copyOf(inputs);
        this.lastFrame = lastFrame;
        inputsByFrame = inputs.stream().collect(Collectors.groupingBy(Input::frame));
    }

    /** Runs the world's next frame. An aborted frame ends like any other, so it compares like any other. */
    void runFrame(World world) {
        try {
            inputsByFrame.getOrDefault(world.nextFrame(), List.of()).forEach(world::submit);
            world.step();
        } catch (MatchAborted ended) {
            // The listener has heard all of it.
        }
    }
}
