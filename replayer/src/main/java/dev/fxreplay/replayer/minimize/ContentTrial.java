package dev.fxreplay.replayer.minimize;

import dev.fxreplay.recorder.Header;
import dev.fxreplay.replayer.Changes;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.Scripts;
import dev.fxreplay.replayer.report.Branch;
import dev.fxreplay.replayer.report.Cause;
import dev.fxreplay.replayer.report.Context;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.Explanation;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.Side;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Snapshot;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Plays two sets of content side by side, comparing hashes, and looks at events only where those part. */
record ContentTrial(MatchContent first, Settings firstSettings, MatchContent second, Settings secondSettings)
        implements Trial {
    private static final String OLD = "the old content";
    private static final String NEW = "the new content";

    @Override
    public @Nullable Report run(List<Input> inputs, int lastFrame) {
        Run a = new Run(first, firstSettings, inputs);
        Run b = new Run(second, secondSettings, inputs);
        for (int frame = 0; frame <= lastFrame && !a.hasEnded() && !b.hasEnded(); frame++) {
            a.step();
            b.step();
            if (a.chainHash() != b.chainHash()) {
                return explain(inputs, frame);
            }
        }
        return null;
    }

    /** Null if content that does not repeat itself keeps the second attempt from parting in the same frame. */
    private @Nullable Report explain(List<Input> inputs, int frame) {
        Run a = new Run(first, firstSettings, inputs);
        Run b = new Run(second, secondSettings, inputs);
        for (int before = 0; before < frame; before++) {
            a.step();
            b.step();
            if (a.chainHash() != b.chainHash() || a.hasEnded() || b.hasEnded()) {
                return null;
            }
        }
        Snapshot snapshot = a.snapshot();
        MatchState state = snapshot == null ? new MatchState() : MatchState.of(snapshot);
        Divergence divergence = Divergence.between(OLD, a.stepInDetail(state), NEW, b.stepInDetail(state), state);
        if (a.chainHash() == b.chainHash()) {
            return null;
        } else if (divergence == null) {
            Explanation unknown = new Explanation(Cause.UNKNOWN, "the difference lies deep in a very long frame");
            divergence = Divergence.ofHashes(frame, unknown, Branch.unknown(), Branch.unknown());
        }
        return new Report(
                new Side(OLD, "", 0, frame, true),
                new Side(NEW, second.toString(), 0, frame, true),
                divergence,
                new Context(List.of(), Scripts.excerpt(first.files(), second.files(), divergence), null),
                Changes.between(Header.of(firstSettings, first.files()), Header.of(secondSettings, second.files())),
                null,
                List.of());
    }
}
