package dev.fxreplay.perf;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.launch.Datablock;
import dev.fxreplay.sim.launch.Datablocks;
import dev.fxreplay.sim.launch.Spell;
import java.util.Map;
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

/** A spell of ten effects from its launch to its end, with two substitutions in each effect or with none. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class LaunchBenchmark {
    private static final Definition HERO = Definition.living("HERO", 100);
    private static final Map<String, Integer> PARAMETERS = Map.of("_scale", 2);

    @Param({"false", "true"})
    public boolean substituted;

    private World world;
    private SimObject caster;
    private Datablock rings;

    @Setup
    public void setUp() {
        Datablock ring = Datablock.builder("afxZodiacData", "Ring")
                .set("radius", substituted ? "$$ %%._scale * (## + 1)" : 2)
                .set("spin", substituted ? "$$ getRandomF(0.5, 3.5)" : 1.5)
                .build();
        rings = Datablock.builder("afxEffectGroupData", "Rings")
                .set("count", 10)
                .set("assignIndices", true)
                .add(ring)
                .build();
        world = World.start(
                Content.builder().add(HERO).add(Datablocks.of(rings, ring)).build());
        caster = world.spawn(HERO, null);
    }

    @Benchmark
    public long launch() {
        Spell.launch(rings, caster, null, PARAMETERS);
        world.step();
        return world.stateHash();
    }
}
