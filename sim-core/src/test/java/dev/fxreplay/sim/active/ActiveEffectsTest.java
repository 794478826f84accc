package dev.fxreplay.sim.active;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.Ticks;
import dev.fxreplay.sim.Watched;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.IntField;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ActiveEffectsTest {
    private static final IntField SAVED_FRICTION = IntField.named("savedFriction");

    private static final ActiveType ROLL = ActiveType.builder("Roll")
            .onStart((roll, parameters) -> {
                roll.disableMovementInputs();
                roll.setDuration(0.5);
                roll.state().set(SAVED_FRICTION, roll.entity().get(Body.FRICTION));
                roll.entity().set(Body.FRICTION, 0);
            })
            .onUpdate((roll, dt) -> roll.entity().set(Body.SPEED_X, 8 * Body.SPEED_UNIT))
            .onEnd((roll, interrupt) ->
                    roll.entity().set(Body.FRICTION, roll.state().get(SAVED_FRICTION)))
            .build();

    private static final ActiveType A = logging("A").build();
    private static final ActiveType B = logging("B").build();
    private static final ActiveType P = logging("P").build();

    private Watched match;
    private SimObject hero;
    private ActiveEffects effects;

    private static ActiveType.Builder logging(String name) {
        return ActiveType.builder(name)
                .onStart((effect, parameters) -> say(effect, "start"))
                .onEnd((effect, interrupt) -> say(effect, "end(" + interrupt + ")"));
    }

    private static void say(ActiveEffect effect, String what) {
        effect.entity().world().log(effect.type() + "." + what);
    }

    private void start(ContentPack... more) {
        match = new Watched(ROLL, A, B, P, content -> Stream.of(more).forEach(content::add));
        hero = match.spawn("hero");
        effects = ActiveEffects.of(hero);
        effects.setPlayer(true);
    }

    @Test
    void aRollAttachedInTickZeroUpdatesOnOneToFifteenAndExpiresOnSixteen() {
        start();
        effects.setActive(ROLL);
        assertThat(hero.get(Body.FRICTION)).isZero();
        match.runCheckingSnapshots(20);

        assertThat(match.events(EventKind.CALLBACK, "Update"))
                .extracting(Event::frame)
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 15).boxed().toList());
        assertThat(match.events(EventKind.CALLBACK, "End")).singleElement().satisfies(end -> {
            assertThat(end.frame()).isEqualTo(16);
            assertThat(end.args()).containsExactly(false);
        });
        assertThat(hero.get(Body.FRICTION)).isEqualTo(100);
        assertThat(hero.effects().size()).isZero();
    }

    @Test
    void aNewActiveEffectInterruptsTheOldAndRemoveAllGoesHeadFirst() {
        start();
        effects.setActive(A);
        effects.addPassive(P);
        effects.setActive(B);
        assertThat(effects.all()).extracting(ActiveEffect::type).containsExactly(P, B);
        effects.removeAll();

        assertThat(match.log)
                .containsExactly("A.start", "P.start", "A.end(true)", "B.start", "P.end(true)", "B.end(true)");
        assertThat(effects.active()).isEmpty();
    }

    @Test
    void passivesStackAndRemovalByTypeTakesTheOldestOnce() {
        start();
        ActiveEffect first = effects.addPassive(P).orElseThrow();
        ActiveEffect second = effects.addPassive(P).orElseThrow();

        assertThat(effects.remove(P, false)).isTrue();
        assertThat(effects.all()).containsExactly(second);
        assertThat(first.remove(true)).isFalse();
        assertThat(match.log).containsExactly("P.start", "P.start", "P.end(false)");
    }

    @Test
    void anEndMayChainUnlessItIsBeingReplaced() {
        ActiveType chaining = logging("Chain")
                .onEnd((effect, interrupt) -> ActiveEffects.of(effect.entity()).setActive(A))
                .build();
        start(chaining);
        effects.setActive(chaining.create().lasting(0.01));
        match.world.runTo(1);
        assertThat(effects.active().orElseThrow().type()).isEqualTo(A);
        assertThat(match.errors()).isEmpty();

        effects.setActive(chaining);
        effects.setActive(B);
        assertThat(match.errors()).singleElement().asString().contains("being replaced");
        assertThat(effects.all()).extracting(ActiveEffect::type).containsExactly(B);
    }

    @Test
    void durationsCountFromTheStartAndRoundUp() {
        start();
        match.world.runTo(10);
        ActiveEffect effect = effects.addPassive(P).orElseThrow();
        assertThat(effect.remainingTicks()).isZero();
        match.world.runTo(14);
        effect.setDuration(0.3);

        assertThat(effect.elapsedTicks()).isEqualTo(4);
        assertThat(effect.remainingTicks()).isEqualTo(6);
        match.world.runTo(30);
        assertThat(match.events(EventKind.CALLBACK, "End"))
                .extracting(Event::frame)
                .containsExactly(20);
        assertThat(match.events(EventKind.CALLBACK, "UpdateEffects"))
                .as("no visit before the deadline")
                .hasSize(1);
        assertThat(effect.remainingTicks()).isZero();
    }

    @Test
    void refusesEmptyDurationsAndSecondUse() {
        start();
        PendingEffect pending = P.create();
        effects.addPassive(pending);

        assertThatThrownBy(() -> effects.addPassive(pending)).hasMessageContaining("attached before");
        assertThatThrownBy(() -> P.create().lasting(0)).hasMessageContaining("above 0");
        hero.call(ActiveCommand.SET_DURATION.command(), "P", 0);
        hero.call(ActiveCommand.SET_ACTIVE.command(), "Rol");
        assertThat(match.errors()).hasSize(2).last().asString().contains("\"Rol\"", "Roll");
    }

    @Test
    void locksAreCountedTakenAfterTheStartAndOnlyByPlayers() {
        ActiveType freeze = ActiveType.builder("Freeze")
                .onStart((effect, parameters) -> {
                    effect.freezePlayer();
                    say(effect, "sees " + ActiveEffects.of(effect.entity()).freezeLocks());
                })
                .onEnd((effect, interrupt) -> say(
                        effect, "leaves " + ActiveEffects.of(effect.entity()).freezeLocks()))
                .build();
        start(freeze);
        assertThat(effects.steer(10, 0)).isTrue();
        effects.addPassive(freeze);
        effects.addPassive(freeze);
        assertThat(hero.get(Body.SPEED_X)).isZero();
        effects.remove(freeze, false);
        assertThat(effects.steer(10, 0)).isFalse();
        effects.remove(freeze, false);
        assertThat(effects.steer(10, 0)).isTrue();
        assertThat(match.log).containsExactly("Freeze.sees 0", "Freeze.sees 1", "Freeze.leaves 1", "Freeze.leaves 0");

        ActiveEffects npc = ActiveEffects.of(match.spawn("npc"));
        assertThat(npc.setActive(freeze).orElseThrow().player()).isNull();
        assertThat(npc.freezeLocks()).isZero();
    }

    @Test
    void anInputLockStillLetsContentSetTheSpeed() {
        start();
        effects.setActive(ROLL);
        match.world.runTo(1);

        assertThat(effects.steer(-10, 0)).isFalse();
        assertThat(hero.get(Body.SPEED_X)).isEqualTo(8 * Body.SPEED_UNIT);
    }

    @Test
    void anEffectThatItsStartRemovesTakesNoLock() {
        ActiveType brief = logging("Brief")
                .onStart((effect, parameters) -> {
                    effect.freezePlayer();
                    effect.remove(false);
                })
                .build();
        start(brief);

        assertThat(effects.setActive(brief)).isEmpty();
        assertThat(effects.freezeLocks()).isZero();
        assertThat(match.log).containsExactly("Brief.end(false)");
    }

    @Test
    void queriesPreferTheExactTypeToASubtype() {
        ActiveType sub = ActiveType.builder("Sub").extending(P).build();
        start(sub);
        ActiveEffect older = effects.addPassive(sub).orElseThrow();
        assertThat(effects.has(P)).isFalse();
        assertThat(effects.find("P", true)).contains(older);

        ActiveEffect exact = effects.addPassive(P).orElseThrow();
        assertThat(effects.find("P", true)).contains(exact);
        assertThat(match.log).containsExactly("Sub.start", "P.start");
    }

    @Test
    void updatesComeBeforeTheOwnersTimersAndLateUpdatesAfterAllObjects() {
        ActiveType both = ActiveType.builder("Both")
                .onUpdate((effect, dt) -> say(effect, "update " + effect.entity() + " " + dt))
                .onLateUpdate((effect, dt) -> say(effect, "late " + effect.entity()))
                .build();
        EffectType timer = EffectType.builder("Own", 100)
                .interval(1)
                .onTimer((effect, age) -> {
                    effect.world().log("timer");
                    return false;
                })
                .build();
        start(both, content -> content.add(timer));
        ActiveEffects.of(match.spawn("npc")).addPassive(both.create().lasting(2 * Ticks.SECONDS));
        effects.addPassive(both.create().lasting(2 * Ticks.SECONDS));
        hero.addEffect(timer);
        match.runCheckingSnapshots(6);

        assertThat(match.log)
                .containsExactly(
                        "Both.update #1 0.03125", "timer", "Both.update #2 0.03125", "Both.late #1", "Both.late #2");
        assertThat(match.events)
                .filteredOn(event -> event.frame() > 3)
                .allMatch(event -> event.kind() == EventKind.FRAME_END);
    }

    @Test
    void aPassSkipsEffectsThatWereRemovedOrAddedDuringIt() {
        ActiveType victim = logging("Victim")
                .onUpdate((effect, dt) -> say(effect, "update"))
                .build();
        ActiveType swapper = ActiveType.builder("Swapper")
                .onUpdate((effect, dt) -> {
                    ActiveEffects.of(effect.entity()).remove(victim, true);
                    ActiveEffects.of(effect.entity()).addPassive(victim);
                    effect.remove(false);
                })
                .build();
        start(victim, swapper);
        effects.addPassive(swapper);
        effects.addPassive(victim);
        match.world.runTo(2);

        assertThat(match.events(EventKind.CALLBACK, "Update"))
                .extracting(event -> event.frame() + " " + event.effectName())
                .containsExactly("1 Passive:Swapper", "2 Passive:Victim");
    }

    @Test
    void destructionWaitsForTheEndOfTheTickAndInterrupts() {
        start();
        effects.addPassive(P);
        effects.setActive(A);
        match.world.step();
        effects.destroyLater();
        assertThat(hero.isDeleted()).isFalse();
        match.world.step();

        assertThat(hero.isDeleted()).isTrue();
        assertThat(match.log).endsWith("P.end(true)", "A.end(true)");
    }

    @Test
    void aDeathLeavesEffectsAloneAndADispelInterruptsThem() {
        start();
        effects.setActive(A);
        hero.kill(false);
        assertThat(effects.active()).isPresent();

        hero.removeEffect("*");
        assertThat(effects.active()).isEmpty();
        assertThat(match.log).containsExactly("A.start", "A.end(true)");
    }

    @Test
    void removeAllStopsWhenEndsKeepAttaching() {
        ActiveType hydra = ActiveType.builder("Hydra")
                .onEnd((effect, interrupt) -> ActiveEffects.of(effect.entity()).addPassive(effect.type()))
                .build();
        start(hydra);
        effects.addPassive(hydra);
        effects.removeAll();

        assertThat(match.errors()).singleElement().asString().contains("Hydra", "limit is 1000");
    }
}
