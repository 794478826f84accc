package dev.fxreplay.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples of docs/recordings.md. */
class UsageTest {
    @Test
    void recordsAndReads(@TempDir Path folder) {
        Path path = folder.resolve("match.fxr");
        Content content = Skirmish.content();
        Settings settings = Skirmish.SETTINGS;
        List<Input> inputs = Skirmish.inputsOf(95);
        List<Event> events = new ArrayList<>();

        Header header = Header.of(settings, ContentFiles.NONE);
        try (Recorder recorder = Recorder.to(path).header(header).start()) {
            World world =
                    World.builder(content).settings(settings).sink(recorder).start();
            world.play(inputs, 100);
            recorder.finish(Ending.of(world));
        }

        try (Recording recording = Recording.open(path)) {
            recording.requireComplete();
            for (RecordedFrame frame : recording.framesFrom(90)) {
                events.addAll(frame.events());
            }
        }

        assertThat(events)
                .filteredOn(event -> event.kind() == EventKind.FRAME_END)
                .hasSize(11);
        assertThat(events).filteredOn(event -> event.kind() == EventKind.INPUT).hasSize(1);
    }
}
