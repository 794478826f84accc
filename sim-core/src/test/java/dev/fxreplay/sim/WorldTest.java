package dev.fxreplay.sim;

import static dev.fxreplay.sim.JavaApiExample.BITE;
import static dev.fxreplay.sim.JavaApiExample.HASTE;
import static dev.fxreplay.sim.JavaApiExample.KNIGHT;
import static dev.fxreplay.sim.JavaApiExample.POISON;
import static dev.fxreplay.sim.JavaApiExample.SPEED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.fxreplay.sim.AddResult.Outcome;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ScriptError;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldTest {
    private final Content content = Content.of(new JavaApiExample());
    private final List<Event> events = new ArrayList<>();

    private World worldWith(EffectType.Builder type) {
        return World.builder(content.toBuilder().add(type.build()).build())
                .settings(Settings.DEFAULT.withStepsPerFrame(10_000_000))
                .start();
    }

    @Test
    void playsAMatch() {
        World world = World.start(Content.of(new JavaApiExample()));
        SimObject arthur = world.spawn(KNIGHT, "arthur");
        arthur.addEffect(HASTE);
        assertThat(arthur.addEffect(POISON, 2).outcome()).isEqualTo(Outcome.ADDED);
        assertThat(arthur.addEffect(POISON, 1).outcome()).isEqualTo(Outcome.MERGED);

        world.runTo(50);
        assertThat(arthur.get(SPEED)).isEqualTo(20);
        assertThat(arthur.energy()).isEqualTo(85_000);

        Snapshot snapshot = world.snapshot();
        world.runTo(100);
        assertThat(arthur.get(SPEED)).isEqualTo(10);
        world.restore(snapshot);
        assertThat(world.object("arthur").get(SPEED)).isEqualTo(20);
    }

    @Test
    void deletingAnObjectFromBeforeARestoreChangesNoState() {
        SimObject[] stale = new SimObject[1];
        World world = worldWith(EffectType.builder("Reaper", 1).onStart((effect, reason, parameters) -> {
            stale[0].delete();
            return true;
        }));
        stale[0] = world.spawn(KNIGHT, "arthur");
        stale[0].addEffect(HASTE);
        world.step();
        world.restore(world.snapshot());

        world.globals().addEffect("Reaper", 1, 0);
        world.step();

        assertThat(World.builder(world.content()).resume(world.snapshot()).stateHash())
                .isEqualTo(world.stateHash());
        world.runTo(100);
        assertThat(world.object("arthur").get(SPEED)).isEqualTo(10);
    }

    @Test
    void tellsEveryOutcomeOfAdding() {
        World world = worldWith(
                EffectType.builder("Ban", 200).onNewcomer((effect, name, parameters) -> EffectType.Verdict.VETO));
        SimObject knight = world.spawn(KNIGHT, null);
        assertThat(knight.addEffect(POISON, 0).outcome()).isEqualTo(Outcome.REFUSED);
        Effect poison = knight.addEffect(POISON, 1).orElseThrow();
        assertThat(knight.addEffect(POISON, 1).effect()).isSameAs(poison);
        assertThat(knight.addEffect(POISON, -2).outcome()).isEqualTo(Outcome.CANCELLED_OUT);
        assertThat(knight.addEffect("Nothing", 0, 0).outcome()).isEqualTo(Outcome.FAILED);
        knight.addEffect("Ban", 200, 0);
        assertThat(knight.addEffect(HASTE).outcome()).isEqualTo(Outcome.VETOED);
    }

    @Test
    void whateverAProgramDoesFromOutsideCanBeReplayed() {
        List<Input> inputs = new ArrayList<>();
        World world = World.builder(content)
                .onEvent(events::add)
                .sink(new EventSink() {
                    @Override
                    public void input(Input input) {
                        inputs.add(input);
                    }
                })
                .start();
        SimObject knight = world.spawn(KNIGHT, "arthur");
        Effect haste = knight.addEffect(HASTE).orElseThrow();
        world.runTo(3);
        knight.call(BITE);
        knight.incinerate(SimObject.NO_PLAYER);
        assertThat(knight.effect("Fire").orElseThrow().call("Info")).isEqualTo("The object burns.");
        haste.remove();
        world.runTo(20);
        knight.doEnergy(-1, DamageCause.ENERGY_BLAST);
        knight.delete();
        world.step();

        List<Event> replayed = new ArrayList<>();
        World.builder(content).onEvent(replayed::add).start().play(inputs, 21);
        assertThat(inputs).hasSize(8);
        assertThat(replayed).isEqualTo(events);
    }

    @Test
    void refusesAChangeThatNoReplayCouldRepeat() {
        World world = World.start(content);
        SimObject knight = world.spawn(KNIGHT, null);
        long hash = world.stateHash();
        assertThatThrownBy(() -> knight.set(SPEED, 3)).hasMessageContaining("inside a command or callback");
        assertThatThrownBy(() -> world.random(6)).hasMessageContaining("inside a command or callback");
        assertThatThrownBy(() -> knight.call(new Command("Stray", (host, args) -> null)))
                .hasMessageContaining("lacks the command Stray");
        assertThat(world.stateHash()).isEqualTo(hash);
        assertThat(knight.get(SPEED)).isEqualTo(10);
    }

    @Test
    void aFieldBackAtItsInitialValueAddsNothingToTheStateHashButStaysInTheChain() {
        World hasted = World.start(content);
        hasted.spawn(KNIGHT, null).addEffect(HASTE);
        World plain = World.start(content);
        plain.spawn(KNIGHT, null);
        hasted.runTo(101);
        plain.runTo(101);
        assertThat(hasted.stateHash()).isEqualTo(plain.stateHash());
        assertThat(hasted.chainHash()).isNotEqualTo(plain.chainHash());
    }

    @Test
    void anInputWhoseTargetIsGoneDoesNothing() {
        World world = World.start(content);
        assertThat(world.submit(Input.of(0, "Bite", new ObjectName("nobody")))).isNull();
        assertThat(world.globals().effects().size()).isZero();
    }

    @Test
    void anEndlessFrameIsAbortedAndStillEnds() {
        EffectType stubborn = EffectType.builder("Fire", 100)
                .onStop((effect, reason) -> false)
                .build();
        World world = World.builder(content.toBuilder().add(stubborn).build())
                .settings(Settings.DEFAULT.withStepsPerFrame(10_000))
                .onEvent(events::add)
                .start();
        SimObject knight = world.spawn(KNIGHT, null);
        knight.incinerate(0);
        assertThatThrownBy(knight::extinguish).isInstanceOf(MatchAborted.class).hasMessageContaining("10000 steps");
        assertThat(events.get(events.size() - 1).kind()).isEqualTo(EventKind.FRAME_END);
        assertThatThrownBy(world::step).hasMessageContaining("aborted");
    }

    @Test
    void endlessRecursionIsAnErrorThatTheMatchSurvives() {
        World world = worldWith(EffectType.builder("Hydra", 1)
                .onStart((effect, reason, parameters) ->
                        effect.host().addEffect("Hydra", 1, 0).isAdded()));
        assertThat(world.globals().addEffect("Hydra", 1, 0).outcome()).isEqualTo(Outcome.FAILED);
        assertThat(world.errors()).singleElement().matches(ScriptError::isOverBudget);
        assertThat(world.globals().effects().size()).isZero();
        world.runTo(2);
    }

    @Test
    void aTimerThatKeepsAddingTimersMeetsTheStackLimit() {
        World world = worldWith(EffectType.builder("Weed", 1)
                .onTimer((effect, age) -> effect.host()
                        .addEffect("Weed", effect.priority() + 1, 1)
                        .isAdded()));
        world.globals().addEffect("Weed", 1, 1);
        world.runTo(1);
        assertThat(world.errors())
                .first()
                .extracting(Throwable::getMessage)
                .asString()
                .contains("at most " + Limits.EFFECTS_PER_STACK);
    }

    @Test
    void anExceptionInAJavaEffectAbortsTheMatchAndNamesTheEffect() {
        World world = worldWith(EffectType.builder("Clumsy", 20).onTimer((effect, age) -> Integer.parseInt("x") > 0));
        world.globals().addEffect("Clumsy", 20, 1);
        assertThatThrownBy(() -> world.runTo(1))
                .hasMessageStartingWith("Clumsy.Timer threw")
                .hasCauseInstanceOf(NumberFormatException.class);
    }

    @Test
    void timersBeyondOneTurnOfTheWheelFireOnTime() {
        List<Integer> frames = new ArrayList<>();
        World world = worldWith(EffectType.builder("Slow", 20)
                .onTimer((effect, age) -> frames.add(effect.world().frame())));
        world.globals().addEffect("Slow", 20, 5000);
        world.globals().addEffect("Slow", 20, Integer.MAX_VALUE);
        world.runTo(12_000);
        assertThat(frames).containsExactly(5000, 10_000);
    }

    @Test
    void fireBurnsAnObjectAway() {
        Definition log = Definition.builder("WOOD").build();
        World world = World.start(Content.builder().add(log).build());
        SimObject wood = world.spawn(log, null);
        wood.incinerate(SimObject.NO_PLAYER);
        world.runTo(999);
        assertThat(wood.damage()).isEqualTo(198);
        assertThat(wood.isDeleted()).isFalse();
        world.step();
        assertThat(wood.isDeleted()).isTrue();
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        World world = worldWith(EffectType.builder("Pulse", 20)
                .onTimer((effect, age) -> {
                    effect.set(SPEED, age);
                    effect.target().doEnergy(age % 2 == 0 ? 500 : -500, DamageCause.ENERGY_SCRIPT);
                    return true;
                })
                .onDamage((effect, amount, cause, player) -> amount));
        for (int i = 0; i < 50; i++) {
            world.spawn(KNIGHT, null).addEffect("Pulse", 20, 1 + 2 * (i % 2));
        }
        world.runTo(2000);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        world.runTo(4000);
        // The JVM itself may allocate a little when it compiles; one object a frame would be 32,000 bytes.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(4000);
    }
}
