package dev.fxreplay.cli.peer;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.lockstep.Peer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** This process's place in a match: its world and journal, which exist only once it has been admitted. */
final class Seat implements Peer.Game, AutoCloseable {
    private final World.Builder world;
    private final Recorder.Builder journal;
    private final Consumer<String> notices;
    private @Nullable Recorder recorder;

    Seat(World.Builder world, Recorder.Builder journal, Consumer<String> notices) {
        this.world = world;
        this.journal = journal;
        this.notices = notices;
    }

    @Override
    public World.Builder prepare(@Nullable Snapshot from) {
        Recorder started = journal.start();
        recorder = started;
        if (from != null) {
            started.snapshot(from);
        }
        return world.sink(started);
    }

    @Override
    public void joined(String peer, int frame) {
        notices.accept("Frame " + frame + ": " + EventText.plain(peer) + " takes part");
    }

    @Override
    public void departed(String peer, int frame, String reason) {
        notices.accept("Frame " + frame + ": going on without " + EventText.plain(peer + ", who " + reason));
    }

    @Override
    public void missed(Input input) {
        notices.accept("Joined too late for: " + MatchFile.line(input));
    }

    /** Completes the journal. False if there is none. */
    boolean finish(Ending ending) {
        if (recorder != null) {
            recorder.finish(ending);
        }
        return recorder != null;
    }

    @Override
    public void close() {
        if (recorder != null) {
            recorder.close();
        }
    }
}
