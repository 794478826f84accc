package dev.fxreplay.perf;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.IntField;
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

/** A frame of 100 timers, a snapshot and a restore, among more and more idle objects with ten effects each. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class KernelBenchmark {
    private static final Definition HERO = Definition.living("HERO", 100);
    private static final IntField CHARGE = IntField.named("charge");
    private static final EffectType PULSE = EffectType.builder("Pulse", 20)
            .onTimer((effect, age) -> {
                effect.add(CHARGE, age);
                return true;
            })
            .build();

    @Param({"0", "1000", "10000"})
    public int idleObjects;

    private World world;
    private Snapshot snapshot;

    @Setup
    public void setUp() {
        world = World.start(Content.builder().add(HERO).add(PULSE).build());
        for (int i = 0; i < idleObjects + 10; i++) {
            SimObject hero = world.spawn(HERO, null);
            for (int k = 0; k < 10; k++) {
                hero.addEffect(PULSE.name(), 20 + k, i < 10 ? 1 : 0);
            }
        }
        world.runTo(1);
        snapshot = world.snapshot();
    }

    @Benchmark
    public long frame() {
        world.step();
        return world.stateHash();
    }

    @Benchmark
    public Snapshot snapshot() {
        return world.snapshot();
    }

    @Benchmark
    public long restore() {
        world.restore(snapshot);
        return world.stateHash();
    }
}
