package dev.fxreplay.replayer.minimize;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventCollector;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One side of a trial, played a frame at a time. */
final class Run implements EventSink {
    private static final int EVENTS_KEPT = 200_000;

    private final MatchContent content;
    private final Settings settings;
    private final List<Input> inputs;

    private @Nullable World world;
    private int nextInput;
    private int nextFrame;
    private long chainHash;
    private boolean ended;

    Run(MatchContent content, Settings settings, List<Input> inputs) {
        this.content = content;
        this.settings = settings;
        this.inputs = inputs;
    }

    /** Whether the match is over or aborted. */
    boolean hasEnded() {
        return ended;
    }

    long chainHash() {
        return chainHash;
    }

    /** The state before the next frame; null before frame 0. */
    @Nullable
    Snapshot snapshot() {
        return world == null ? null : world.snapshot();
    }

    void step() {
        step(this, (input, result) -> {});
    }

    /** Plays a frame, and tells each input's result. */
    void step(BiConsumer<Input, @Nullable Object> results) {
        step(this, results);
    }

    private void step(EventSink sink, BiConsumer<Input, @Nullable Object> results) {
        try {
            if (world == null) {
                world = World.builder(content.content())
                        .settings(settings)
                        .sink(sink)
                        .start();
            }
            world.listen(sink);
            for (; nextInput < inputs.size() && inputs.get(nextInput).frame() == nextFrame; nextInput++) {
                results.accept(inputs.get(nextInput), world.submit(inputs.get(nextInput)));
            }
            world.step();
            ended = world.isOver();
        } catch (MatchAborted abort) {
            ended = true;
        }
        nextFrame++;
    }

    /** Plays a frame, and returns its events; of one that runs away, the first. */
    List<Event> stepInDetail(MatchState before) {
        List<Event> events = new ArrayList<>();
        EventSink collector = new EventCollector(nextFrame, content.sources(), event -> {
            if (events.size() < EVENTS_KEPT) {
                events.add(event);
            }
        });
        step(and(collector).and(before.learner()), (i, r) -> {});
        return events;
    }

    @Override
    public boolean wantsDetail() {
        return false;
    }

    @Override
    public void endFrame(int frame, long stateHash, long frameChainHash, Supplier<Snapshot> snapshot) {
        chainHash = frameChainHash;
    }
}
