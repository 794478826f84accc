package dev.fxreplay.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.Snapshot.EntityState;
import dev.fxreplay.sim.event.Snapshot.FieldValue;
import dev.fxreplay.sim.value.Container;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;

/** What must hold whatever the effects do. */
class DeterminismPropertiesTest {
    @Provide
    Arbitrary<List<Input>> storms() {
        return Storm.wildInputs();
    }

    @Property(seed = "1", tries = 300)
    void aRunRestoredFromAnyFrameEqualsTheUnbrokenRun(
            @ForAll("storms") List<Input> inputs,
            @ForAll @IntRange(max = Storm.LAST_FRAME - 1) int frame,
            @ForAll Rules rules) {
        Settings settings = Settings.DEFAULT.withRules(rules);
        List<Event> unbroken = new ArrayList<>();
        World world = World.builder(Storm.CONTENT)
                .settings(settings)
                .onEvent(unbroken::add)
                .start();
        world.play(inputs, frame);
        Snapshot snapshot = world.snapshot();
        unbroken.clear();
        world.play(inputs, Storm.LAST_FRAME);
        Snapshot end = world.snapshot();

        List<Event> resumed = new ArrayList<>();
        World.builder(Storm.CONTENT)
                .settings(settings)
                .onEvent(resumed::add)
                .resume(snapshot)
                .play(inputs, Storm.LAST_FRAME);
        assertThat(resumed).isEqualTo(unbroken);

        world.restore(snapshot);
        assertThat(world.snapshot()).isEqualTo(snapshot);
        world.play(inputs, Storm.LAST_FRAME);
        assertThat(world.snapshot()).isEqualTo(end);
    }

    @Property(seed = "2", tries = 100)
    void listeningAndQueryingChangeNothing(@ForAll("storms") List<Input> inputs) {
        World quiet = World.start(Storm.CONTENT);
        quiet.play(inputs, Storm.LAST_FRAME);

        List<String> seen = new ArrayList<>();
        World watched = World.builder(Storm.CONTENT)
                .onEvent(event -> seen.add(event.toString()))
                .start();
        for (int frame = 0; frame <= Storm.LAST_FRAME; frame++) {
            watched.play(inputs, frame);
            seen.add(watched.snapshot().toString());
            for (SimObject object : watched.objects()) {
                object.effects().live().forEach(effect -> seen.add(effect + " " + effect.age()));
                seen.add(object.effects().byNumber(2) + " " + object.isOnFire());
            }
        }
        assertThat(watched.snapshot()).isEqualTo(quiet.snapshot());
    }

    @Property(seed = "3", tries = 200)
    void theWritesAloneGiveTheWholeState(@ForAll("storms") List<Input> inputs) {
        Map<String, Map<String, Object>> written = new TreeMap<>();
        World world = World.builder(Storm.CONTENT)
                .onEvent(event -> apply(event, written))
                .start();
        world.play(inputs, Storm.LAST_FRAME);

        List<EntityState> entities = world.snapshot().entities();
        assertThat(written).hasSameSizeAs(entities);
        for (EntityState entity : entities) {
            Map<String, Object> fields = written.get(entity.object() + "/" + entity.effect());
            for (FieldValue entry : entity.fields()) {
                assertThat(fields.remove(entry.field().name())).isEqualTo(entry.value());
            }
            assertThat(fields.values()).as("back at their initial value").isSubsetOf(null, 0, -1, false);
        }
    }

    private static void apply(Event event, Map<String, Map<String, Object>> state) {
        if (event.kind() != EventKind.WRITE) {
            return;
        }
        String owner = event.object() + "/" + event.effect();
        Map<String, Object> fields = state.computeIfAbsent(owner, key -> new TreeMap<>());
        if (!event.args().isEmpty()) {
            fields.put(event.name(), ((Container) fields.get(event.name())).with(event.args(), event.value()));
        } else if (event.value() == null
                && List.of(CoreFields.OBJECT_ID.name(), CoreFields.EFFECT_NAME.name())
                        .contains(event.name())) {
            state.remove(owner);
        } else {
            fields.put(event.name(), event.value());
        }
    }

    @Property(seed = "4", tries = 20)
    void everyFieldCountsInTheStateHash(@ForAll("storms") List<Input> inputs) {
        World world = World.start(Storm.CONTENT);
        world.play(inputs, Storm.LAST_FRAME / 2);
        Snapshot snapshot = world.snapshot();
        for (int e = 0; e < snapshot.entities().size(); e++) {
            EntityState entity = snapshot.entities().get(e);
            for (FieldValue dropped : entity.fields()) {
                List<EntityState> entities = new ArrayList<>(snapshot.entities());
                List<FieldValue> fields = new ArrayList<>(entity.fields());
                fields.remove(dropped);
                entities.set(e, new EntityState(entity.object(), entity.effect(), fields));
                Snapshot changed = new Snapshot(snapshot.frame(), snapshot.stateHash(), snapshot.chainHash(), entities);
                assertThatThrownBy(() -> world.restore(changed))
                        .as("%s", dropped)
                        .isInstanceOf(IllegalArgumentException.class);
            }
        }
    }

    @Property(seed = "5", tries = 200)
    void eventsNestAndADeletedObjectGetsNoCallback(@ForAll("storms") List<Input> inputs) {
        List<Event> events = new ArrayList<>();
        World.builder(Storm.CONTENT).onEvent(events::add).start().play(inputs, Storm.LAST_FRAME);
        List<Integer> deleted = new ArrayList<>();
        for (Event event : events) {
            if (event.kind() == EventKind.FRAME_END || event.kind() == EventKind.INPUT) {
                assertThat(event.depth()).isZero();
            } else if (event.kind() == EventKind.CALLBACK || event.kind() == EventKind.WRITE) {
                assertThat(deleted).doesNotContain(event.object());
                if (event.name().equals(CoreFields.OBJECT_ID.name()) && event.value() == null) {
                    deleted.add(event.object());
                }
            }
        }
    }
}
