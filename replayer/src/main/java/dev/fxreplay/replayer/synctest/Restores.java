package dev.fxreplay.replayer.synctest;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.Snapshot;
import dev.fxreplay.sim.event.SourceMap;
import dev.fxreplay.sim.value.MatchAborted;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The checks that run in this process. Each gives the events of the earliest frame that strays, or null. */
final class Restores {
    /** How many shorter stretches a stretch of frames is split into. */
    private static final int PARTS = 16;

    private final Match match;
    private final long[] chainHashes;
    private final int lastFrame;

    /** The chain hashes are those of the straight run, one for each of its frames. */
    Restores(Match match, long[] chainHashes) {
        this.match = match;
        this.chainHashes = chainHashes;
        this.lastFrame = chainHashes.length - 1;
    }

    @Nullable
    List<Event> rerun(MatchContent content) {
        List<Event> stray = forwards(content, false);
        return stray == null ? forwards(content, false) : stray;
    }

    @Nullable
    List<Event> rollBack(MatchContent content) {
        return forwards(content, true);
    }

    private @Nullable List<Event> forwards(MatchContent content, boolean twice) {
        Watcher watcher = new Watcher(chainHashes, content.sources());
        World world = runFrameZero(content, watcher);
        for (int frame = 1; world != null && frame <= lastFrame && watcher.stray() == null; frame++) {
            Snapshot before = twice ? world.snapshot() : null;
            run(world, watcher);
            if (before != null) {
                world.restore(before);
                run(world, watcher);
            }
        }
        return watcher.stray();
    }

    /**
     * Runs the frames on {@code fresh} from the last to the first, so that none finds what an earlier one left behind.
     * That is as good as loading the content anew for each. The guide supplies the snapshots.
     */
    @Nullable
    List<Event> resume(MatchContent guide, MatchContent fresh) {
        Watcher guideWatcher = new Watcher(chainHashes, guide.sources());
        World leader = runFrameZero(guide, guideWatcher);
        if (leader == null || lastFrame == 0) {
            return guideWatcher.stray();
        }
        int stretch = 1;
        while (lastFrame / stretch > PARTS) {
            stretch *= PARTS;
        }
        List<Snapshot> starts = snapshots(leader, guideWatcher, lastFrame - 1, stretch);
        if (guideWatcher.stray() != null) {
            return guideWatcher.stray();
        }
        World follower = World.builder(fresh.content()).settings(match.settings).resume(starts.get(0));
        Backwards backwards = new Backwards(leader, guide.sources(), follower, fresh.sources());
        backwards.runStretches(starts, stretch);
        return backwards.watcher.stray();
    }

    /** Splits stretches of frames into ever shorter ones, so that few snapshots are in memory at once. */
    private final class Backwards {
        final Watcher watcher;
        private final World leader;
        private final SourceMap guideSources;
        private final World follower;

        Backwards(World leader, SourceMap guideSources, World follower, SourceMap freshSources) {
            this.leader = leader;
            this.guideSources = guideSources;
            this.follower = follower;
            watcher = new Watcher(chainHashes, freshSources);
        }

        void runStretches(List<Snapshot> starts, int length) {
            for (int i = starts.size() - 1; i >= 0; i--) {
                Snapshot start = starts.remove(i);
                if (length == 1) {
                    follower.restore(start);
                    run(follower, watcher);
                } else {
                    leader.restore(start);
                    int until = start.frame() + Math.min(lastFrame - start.frame(), length) - 1;
                    Watcher guideWatcher = new Watcher(chainHashes, guideSources);
                    runStretches(snapshots(leader, guideWatcher, until, length / PARTS), length / PARTS);
                    watcher.adopt(guideWatcher);
                }
            }
        }
    }

    /** The world's state now and after every so many frames, up to that one or to the first that strays. */
    private List<Snapshot> snapshots(World world, Watcher watcher, int until, int every) {
        List<Snapshot> snapshots = new ArrayList<>();
        for (int frame = world.nextFrame() - 1; watcher.stray() == null; frame++) {
            if (frame % every == 0) {
                snapshots.add(world.snapshot());
            }
            if (frame == until) {
                break;
            }
            run(world, watcher);
        }
        return snapshots;
    }

    /** Null if the content's set-up aborts the match. */
    private @Nullable World runFrameZero(MatchContent content, Watcher watcher) {
        try {
            World world = World.builder(content.content())
                    .settings(match.settings)
                    .sink(watcher.watch(0))
                    .start();
            match.runFrame(world);
            return world;
        } catch (MatchAborted ended) {
            return null;
        }
    }

    private void run(World world, Watcher watcher) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the check was interrupted");
        }
        world.listen(watcher.watch(world.nextFrame()));
        match.runFrame(world);
    }
}
