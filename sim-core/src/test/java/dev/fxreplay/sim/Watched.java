package dev.fxreplay.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.value.ScriptError;
import java.util.ArrayList;
import java.util.List;

/** A world with its events and log, for the tests of the mechanisms. */
public final class Watched {
    public static final Definition HERO = Definition.living("HERO", 100);

    public final List<Event> events = new ArrayList<>();
    public final List<String> log = new ArrayList<>();
    public final Content content;
    public final World world;

    public Watched(ContentPack... packs) {
        this(0, packs);
    }

    public Watched(long seed, ContentPack... packs) {
        content = Content.of(packs).toBuilder().add(HERO).build();
        world = World.builder(content)
                .settings(Settings.DEFAULT.withSeed(seed))
                .onEvent(events::add)
                .output(new Output() {
                    @Override
                    public void log(String line) {
                        log.add(line);
                    }
                })
                .start();
    }

    public SimObject spawn(String name) {
        return world.spawn(HERO, name);
    }

    public List<Event> events(EventKind kind, String name) {
        return events.stream()
                .filter(event -> event.kind() == kind && event.name().equals(name))
                .toList();
    }

    public List<String> errors() {
        return world.errors().stream().map(ScriptError::getMessage).toList();
    }

    /** Plays on to that frame, and checks that a copy restored from each frame on the way ends the same. */
    public void runCheckingSnapshots(int lastFrame) {
        List<Snapshot> snapshots = new ArrayList<>();
        while (world.nextFrame() <= lastFrame) {
            world.step();
            snapshots.add(world.snapshot());
        }
        for (Snapshot snapshot : snapshots) {
            World copy = World.builder(content).resume(snapshot);
            copy.runTo(lastFrame);
            assertThat(copy.chainHash())
                    .as("restored from frame %d", snapshot.frame())
                    .isEqualTo(world.chainHash());
        }
    }
}
