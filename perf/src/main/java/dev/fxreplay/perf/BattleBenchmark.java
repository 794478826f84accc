package dev.fxreplay.perf;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.battle.DamageType;
import dev.fxreplay.sim.battle.Fighter;
import dev.fxreplay.sim.battle.HitLocation;
import dev.fxreplay.sim.battle.Hook;
import dev.fxreplay.sim.battle.Hooks;
import dev.fxreplay.sim.battle.Outcome;
import dev.fxreplay.sim.battle.Scores;
import dev.fxreplay.sim.battle.Weapon;
import java.util.List;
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

/** An attack that lands, with a weapon that has hooks or has none. The defender's stack lets no harm through. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-XX:+UseParallelGC")
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class BattleBenchmark {
    private static final Definition HERO = Definition.living("HERO", 100);
    private static final Definition SWORD = Definition.builder("SWRD").build();
    private static final EffectType SHIELD = EffectType.builder("Shield", 100)
            .onDamage((effect, amount, cause, player) -> 0)
            .build();

    @Param({"false", "true"})
    public boolean hooked;

    private World world;
    private Fighter attacker;
    private SimObject defender;

    @Setup
    public void setUp() {
        Hooks hooks = Hooks.of(SWORD);
        if (hooked) {
            hooks = hooks.on(Hook.DAMAGE, (self, blow) -> false).on(Hook.ATTACKED, (self, blow) -> false);
        }
        world = World.start(
                Content.builder().add(HERO).add(SWORD).add(SHIELD).add(hooks).build());
        attacker = Fighter.of(world.spawn(HERO, "attacker"))
                .wield(Weapon.wielded(world.spawn(SWORD, null), DamageType.CUT, 30))
                .setScores(new Scores(100, 0, 0, 0, 0));
        defender = world.spawn(HERO, "defender");
        defender.addEffect(SHIELD);
        for (String location : List.of("head", "chest", "left arm", "right arm", "left leg", "right leg")) {
            Fighter.of(defender).setLocation(new HitLocation(location, 30, 2, false));
        }
    }

    @Benchmark
    public Outcome attack() {
        Outcome outcome = attacker.attack(defender);
        world.step();
        return outcome;
    }
}
