package dev.fxreplay.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** What the effect rules promise to effects that only undo their own changes. */
class EffectRulesPropertiesTest {
    @Provide
    Arbitrary<List<Input>> inputs() {
        return Storm.tameInputs();
    }

    private static List<Host> hosts(World world) {
        List<Host> hosts = new ArrayList<>(world.objects());
        hosts.add(world.globals());
        return hosts;
    }

    private static void afterEachCommand(List<Input> inputs, Consumer<Host> check) {
        World world = World.start(Storm.CONTENT);
        for (Input input : inputs) {
            world.runTo(input.frame() - 1);
            hosts(world).forEach(check);
            world.submit(input);
            hosts(world).forEach(check);
        }
    }

    @Property(seed = "1", tries = 200)
    void changesPileUpInPriorityOrderWhateverTheOrderOfCommands(@ForAll("inputs") List<Input> inputs) {
        afterEachCommand(inputs, host -> {
            List<Effect> live = host.effects().live();
            assertThat(live).isSortedAccordingTo(Comparator.comparingInt(Effect::priority));
            assertThat(live).allMatch(Effect::isActive);
            assertThat(live.stream().map(Effect::number)).doesNotHaveDuplicates();
            int tint = 0;
            for (Effect effect : live) {
                tint = Storm.tinted(tint, effect.name());
            }
            assertThat(host.get(Storm.TINT)).isEqualTo(tint);
        });
    }

    @Property(seed = "2", tries = 100)
    void energyStaysInRange(@ForAll("inputs") List<Input> inputs) {
        afterEachCommand(inputs, host -> {
            if (host instanceof SimObject object) {
                assertThat(object.energy()).isBetween(0, object.maxEnergy());
            }
        });
    }

    @Property(seed = "3", tries = 200)
    void startsAndStopsAlternate(@ForAll("inputs") List<Input> inputs) {
        List<String> started = new ArrayList<>();
        World world = World.builder(Storm.CONTENT)
                .onEvent(event -> {
                    String effect = event.object() + "/" + event.effect();
                    if (event.kind() == EventKind.CALLBACK && event.name().equals("Start")) {
                        assertThat(started).doesNotContain(effect);
                        started.add(effect);
                    } else if (event.kind() == EventKind.CALLBACK
                            && event.name().equals("Stop")) {
                        assertThat(started.remove(effect)).isTrue();
                    }
                })
                .start();
        world.play(inputs, Storm.LAST_FRAME);
        assertThat(started)
                .hasSize(hosts(world).stream()
                        .mapToInt(host -> host.effects().count("*", 0))
                        .sum());
    }

    /** Holds the scheduler against a count of every frame for every effect. */
    @Property(seed = "4", tries = 200)
    void timersFireInRunOrderWhenTheAgeIsAMultipleOfTheInterval(@ForAll("inputs") List<Input> inputs) {
        List<Event> events = new ArrayList<>();
        World world = World.builder(Storm.CONTENT).onEvent(events::add).start();
        world.play(inputs, 0);
        IdentityHashMap<Effect, Integer> ages = new IdentityHashMap<>();
        while (world.nextFrame() <= Storm.LAST_FRAME) {
            inputs.stream().filter(input -> input.frame() == world.nextFrame()).forEach(world::submit);
            List<String> expected = new ArrayList<>();
            for (Host host : hosts(world)) {
                for (Effect effect : host.effects().live()) {
                    assertThat(effect.age()).isEqualTo(ages.getOrDefault(effect, 0));
                    int age = ages.merge(effect, 1, Integer::sum);
                    if (effect.handles(Callback.TIMER) && effect.interval() != 0 && age % effect.interval() == 0) {
                        expected.add(host.number() + "/" + effect.number() + "[" + age + "]");
                    }
                }
            }
            events.clear();
            world.step();
            assertThat(events.stream()
                            .filter(event -> event.kind() == EventKind.CALLBACK
                                    && event.name().equals("Timer"))
                            .map(event -> event.object() + "/" + event.effect() + event.args()))
                    .containsExactlyElementsOf(expected);
        }
    }
}
