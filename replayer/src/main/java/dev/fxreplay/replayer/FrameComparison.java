package dev.fxreplay.replayer;

import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.Frames;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Digests;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Compares two frames of any size in bounded memory. Digests find the block of events in which they part, and only that
 * block and its neighbours are kept and explained. An ordinary frame is less than one block.
 */
final class FrameComparison {
    static final int BLOCK = 1 << 15;

    private FrameComparison() {}

    /** As {@link Divergence#between}. */
    static @Nullable Divergence between(
            String firstLabel, FrameEvents first, String secondLabel, FrameEvents second, MatchState before) {
        List<Long> a = digests(first);
        List<Long> b = digests(second);
        int block = 0;
        while (block < Math.min(a.size(), b.size()) - 1 && a.get(block).equals(b.get(block))) {
            block++;
        }
        Window left = new Window(block, before.copy());
        Window right = new Window(block, before.copy());
        first.forEach(left);
        second.forEach(right);
        Divergence divergence = Divergence.between(firstLabel, left.kept, secondLabel, right.kept, left.stateAtStart());
        if (divergence == null) {
            return null;
        }
        divergence = divergence.shiftedBy(Math.toIntExact(left.start - left.openAtStart));
        return left.isCut() || right.isCut() ? divergence.cutShort().withStates(left.state, right.state) : divergence;
    }

    /** One for each whole block, and one for the rest. */
    private static List<Long> digests(FrameEvents events) {
        List<Long> digests = new ArrayList<>();
        long[] digestAndCount = new long[2];
        events.forEach(event -> {
            digestAndCount[0] = digest(digestAndCount[0], event);
            if (++digestAndCount[1] % BLOCK == 0) {
                digests.add(digestAndCount[0]);
            }
        });
        digests.add(digestAndCount[0]);
        return digests;
    }

    /** Covers what {@link Event#behavesLike} compares. */
    private static long digest(long seed, Event event) {
        long hash = Digests.chain(seed, (long) event.object() << 32 | event.effect());
        hash = Digests.chain(hash, (long) event.kind().name().hashCode() << 32 | event.depth());
        hash = Digests.chain(hash, Values.bits(event.name()));
        hash = Digests.chain(hash, Values.bits(event.effectName()));
        for (Object arg : event.args()) {
            hash = Digests.chain(hash, Values.bits(arg));
        }
        return Digests.chain(hash, event.kind() == EventKind.ERROR ? 0 : Values.bits(event.value()));
    }

    /** Keeps a block and its neighbours, after the events that are open where they start. */
    private static final class Window implements Consumer<Event> {
        final long start;
        final List<Event> kept = new ArrayList<>();
        final MatchState state;
        int openAtStart;

        private final long end;
        private @Nullable MatchState atStart;
        private long index;

        Window(int block, MatchState state) {
            start = Math.max(0L, block - 1L) * BLOCK;
            end = (block + 2L) * BLOCK;
            this.state = state;
        }

        @Override
        public void accept(Event event) {
            if (index == start) {
                atStart = state.copy();
                openAtStart = kept.size();
            }
            if (index < start) {
                Frames.trackOpen(kept, event);
            } else if (index < end) {
                kept.add(event);
            }
            state.apply(event);
            index++;
        }

        MatchState stateAtStart() {
            return atStart == null ? state : atStart;
        }

        boolean isCut() {
            return index > end;
        }
    }
}
