package dev.fxreplay.replayer;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Header;
import dev.fxreplay.recorder.Mismatch;
import dev.fxreplay.recorder.Recording;
import dev.fxreplay.replayer.report.Aftermath;
import dev.fxreplay.replayer.report.Branch;
import dev.fxreplay.replayer.report.Cause;
import dev.fxreplay.replayer.report.Context;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.EventText;
import dev.fxreplay.replayer.report.Explanation;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.ScriptExcerpt;
import dev.fxreplay.replayer.report.Side;
import dev.fxreplay.replayer.state.ImpliedWrites;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.EventSink;
import dev.fxreplay.sim.value.MatchAborted;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Replays a recording's inputs on today's content and build, and compares every event with the recorded one. */
public final class Verifier {
    private static final String RECORDED = "the recording";
    private static final String REPLAYED = "the replay";

    private final Recording recording;
    private final MatchContent content;
    private final Timeline timeline;
    private final Replay replay;
    private final List<String> notes = new ArrayList<>();

    private Verifier(Recording recording, MatchContent content) {
        this.recording = recording;
        this.content = content;
        this.timeline = new Timeline(recording, new ContentFinder().using(content));
        this.replay = new Replay(recording, content);
    }

    /** Verifies against the content files that the recording names. */
    public static Report verify(Path recording) {
        return verify(recording, new ContentFinder());
    }

    /** Verifies against content that was built in Java. */
    public static Report verify(Path recording, Content content) {
        return verify(recording, MatchContent.of(content));
    }

    public static Report verify(Path recording, MatchContent content) {
        return verify(recording, new ContentFinder().using(content));
    }

    /**
     * Verifies a journal or an archive. An incomplete one is compared as far as it goes, and never passes.
     *
     * @throws BadInputException if the recording or its content is missing or damaged
     */
    public static Report verify(Path recording, ContentFinder finder) {
        return verify(recording, finder, null);
    }

    /** As {@link #verify(Path, ContentFinder)}; {@code also} hears the replay up to the end of the divergent frame. */
    public static Report verify(Path recording, ContentFinder finder, @Nullable EventSink also) {
        try (Recording opened = Recording.open(recording)) {
            return new Verifier(opened, finder.find(opened)).run(also);
        }
    }

    private Report run(@Nullable EventSink also) {
        while (replay.step(also)) {
            Mismatch mismatch = replay.mismatch();
            if (mismatch != null) {
                return explain(mismatch);
            }
        }
        return report(differentEnding(), Context.NONE, null);
    }

    /** An abort and a script error can leave the same events, but only one of them ends the match. */
    private @Nullable Divergence differentEnding() {
        Ending ending = recording.ending();
        boolean atEnd = replay.lastFrame() >= recording.lastFrame();
        boolean recordedAbort = atEnd && ending != null && ending.reason() == Ending.Reason.ABORTED;
        boolean cutShort = atEnd && (ending == null || ending.reason() == Ending.Reason.SALVAGED);
        noteAbort();
        if (recordedAbort == (replay.abort() != null) || cutShort) {
            return null;
        }
        String evidence = "the events agree, but only " + (recordedAbort ? RECORDED : REPLAYED) + " is aborted here";
        return Divergence.ofHashes(
                replay.lastFrame(), new Explanation(Cause.CONTROL_FLOW, evidence), Branch.unknown(), Branch.unknown());
    }

    private void noteAbort() {
        MatchAborted abort = replay.abort();
        if (abort != null) {
            notes.add("The replay is aborted in frame " + replay.lastFrame() + ": "
                    + EventText.plain(abort.getMessage()));
        }
    }

    private Report explain(Mismatch mismatch) {
        int frame = mismatch.recorded().number();
        noteAbort();
        Aftermath aftermath = recording.header().hasHashes() ? replay.playOut(mismatch) : null;
        if (timeline.isCompact()) {
            return explainCompact(mismatch, aftermath);
        }
        Timeline.Frame recorded = timeline.frame(frame);
        mismatch.live().decode(recorded.before().learner());
        Set<EventKind> kinds = Differ.sharedKinds(recording.header(), today());
        Divergence divergence = FrameComparison.between(
                RECORDED,
                recorded.events().only(kinds),
                REPLAYED,
                FrameEvents.of(mismatch.live()).only(kinds),
                recorded.before());
        if (divergence == null) {
            Explanation inputs = new Explanation(Cause.INPUTS_DIFFER, "the recording's inputs contradict its events");
            divergence = Divergence.ofHashes(frame, inputs, Branch.unknown(), Branch.unknown());
        } else if (!kinds.contains(EventKind.WRITE)) {
            divergence = divergence.withStates(timeline.stateAt(frame), impliedState(recorded.before(), mismatch));
        }
        Context context = new Context(
                Differ.origin(timeline, divergence, recorded.before()),
                Scripts.excerpt(timeline.files(), content.files(), divergence),
                aftermath);
        Cause seen = divergence.explanation().cause();
        boolean explained = seen == Cause.UNSTABLE_ORDER || seen == Cause.LOCAL_DATA;
        return report(divergence, context, explained || repeatsItself(mismatch) ? null : leftover());
    }

    private static MatchState impliedState(MatchState before, Mismatch mismatch) {
        MatchState state = before.copy();
        FrameEvents.of(mismatch.live()).forEach(new ImpliedWrites(state, true, write -> {}));
        return state;
    }

    /** The hashes give the frame, and a second replay gives what today's content does in it. */
    private Report explainCompact(Mismatch mismatch, @Nullable Aftermath aftermath) {
        int frame = mismatch.recorded().number();
        Branch replayed = Branch.unknown();
        boolean repeats;
        try {
            replayed = timeline.replayedFrame(frame);
            List<Event> again = replayed.frameEvents();
            List<Event> once = mismatch.live().events();
            repeats = once.get(once.size() - 1).behavesLike(again.get(again.size() - 1));
        } catch (NotReproducedException earlier) {
            repeats = false;
        }
        notes.add("For the call and the field, give the content that recorded it to minimize as --old-content.");
        Explanation explanation = new Explanation(Cause.UNKNOWN, "a compact recording holds only inputs and hashes");
        return report(
                Divergence.ofHashes(frame, explanation, Branch.unknown(), replayed),
                new Context(List.of(), ScriptExcerpt.NONE, aftermath),
                repeats ? null : leftover());
    }

    /** Replays once more, to tell a build that has changed from one that is not deterministic. */
    private boolean repeatsItself(Mismatch first) {
        Replay again = new Replay(recording, content);
        while (again.step(null)) {
            Mismatch second = again.mismatch();
            if (second != null || again.lastFrame() == first.live().number()) {
                return second != null
                        && second.live().chainHash() == first.live().chainHash();
            }
        }
        return false;
    }

    private static Explanation leftover() {
        return new Explanation(
                Cause.LEFTOVER_STATE,
                "two replays in one process differ, so content keeps state outside the simulator or reads a clock");
    }

    private Header today() {
        return Header.of(recording.header().settings(), content.files());
    }

    private Report report(@Nullable Divergence divergence, Context context, @Nullable Explanation proven) {
        Differ.addNotes(notes, RECORDED, recording);
        return new Report(
                Differ.side(RECORDED, recording),
                new Side(REPLAYED, content.toString(), recording.firstFrame(), replay.lastFrame(), true),
                divergence,
                context,
                Changes.between(recording.header(), today()),
                proven,
                notes);
    }
}
