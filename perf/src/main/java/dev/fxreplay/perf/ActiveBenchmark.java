package dev.fxreplay.perf;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.active.ActiveEffects;
import dev.fxreplay.sim.active.ActiveType;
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

/** A tick of objects that each update an active and a passive effect, and one effect interrupting another. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class ActiveBenchmark {
    private static final Definition HERO = Definition.living("HERO", 100);
    private static final ActiveType RUN = ActiveType.builder("Run")
            .onStart((run, parameters) -> run.disableMovementInputs())
            .onUpdate((run, dt) -> run.entity().add(Body.X, 1))
            .onEnd((run, interrupt) -> run.entity().set(Body.X, 0))
            .build();
    private static final ActiveType DRIFT = ActiveType.builder("Drift")
            .onUpdate((drift, dt) -> drift.entity().add(Body.Y, 1))
            .build();

    @Param({"1", "100", "10000"})
    public int objects;

    private World world;
    private ActiveEffects last;

    @Setup
    public void setUp() {
        world = World.start(Content.builder().add(HERO).add(RUN).add(DRIFT).build());
        for (int i = 0; i < objects; i++) {
            last = ActiveEffects.of(world.spawn(HERO, null));
            last.setActive(RUN);
            last.addPassive(DRIFT);
        }
    }

    @Benchmark
    public long tick() {
        world.step();
        return world.stateHash();
    }

    @Benchmark
    public long interruptAndTick() {
        last.setActive(RUN);
        return tick();
    }
}
