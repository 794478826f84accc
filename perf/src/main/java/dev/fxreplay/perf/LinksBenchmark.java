package dev.fxreplay.perf;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.links.Asset;
import dev.fxreplay.sim.links.Counter;
import dev.fxreplay.sim.links.Events;
import dev.fxreplay.sim.links.Group;
import dev.fxreplay.sim.links.Link;
import dev.fxreplay.sim.links.Links;
import dev.fxreplay.sim.links.Scene;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One event to a group of counters, each of which answers with a link: three deliveries for each member. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class LinksBenchmark {
    @Param({"10", "1000"})
    public int members;

    private World world;
    private SimObject group;

    @Setup
    public void setUp() {
        Scene.Builder scene = Scene.builder();
        String[] names = new String[members];
        for (int i = 0; i < members; i++) {
            names[i] = "counter" + i;
            scene.add(Asset.of(names[i], new Counter(2), Link.of(Events.count(1), Events.RESET, names[i])));
        }
        scene.add(Asset.of("all", Group.of(Group.Mode.ALL, names)));
        world = World.start(Content.of(scene.build()));
        group = Objects.requireNonNull(world.object("all"));
    }

    @Benchmark
    public long deliver() {
        Links.send(group, Events.DECREMENT);
        world.step();
        return world.chainHash();
    }
}
