package dev.fxreplay.replayer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.replayer.report.Aftermath;
import dev.fxreplay.replayer.report.Cause;
import dev.fxreplay.replayer.report.Divergence;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.Verdict;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ScriptError;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"match.fxr", "journal"})
    void passesOnlyTheContentThatBehavesTheSame(String name) {
        Path recording = Duel.record(folder.resolve(name), 3000);

        assertThat(Verifier.verify(recording, Duel.content(3000)).passed()).isTrue();
        Report report = Verifier.verify(recording, Duel.content(4000));
        assertThat(report.headline()).isEqualTo("Diverged at frame 14, event 2: arithmetic in Poison.Timer > DoEnergy");
        assertThat(report.text()).contains("energy of knight#2 is 98500 in the recording and 98000 in the replay");
        assertThat(report.context().aftermath()).isEqualTo(new Aftermath(14, Aftermath.NEVER, Aftermath.NEVER, 60));
    }

    @Test
    void anIncompleteRecordingNeverPasses() {
        Report report = Verifier.verify(Duel.recordUnfinished(folder.resolve("crashed"), 3000, 20), Duel.content(3000));

        assertThat(report.verdict()).isEqualTo(Verdict.INCOMPLETE);
        assertThat(report.exitCode()).isEqualTo(2);
        assertThat(report.headline()).contains("frames 0 to 20 are identical");
    }

    @Test
    void aCompactRecordingGivesTheFrameAndWhatTheReplayDoesInIt() {
        Path recording = Duel.recordCompact(folder.resolve("compact.fxr"), 3000);

        assertThat(Verifier.verify(recording, Duel.content(3000)).passed()).isTrue();
        Report report = Verifier.verify(recording, Duel.content(4000));
        assertThat(report.divergence().frame()).isEqualTo(14);
        assertThat(report.cause()).isEqualTo(Cause.UNKNOWN);
        assertThat(report.text()).contains("call DoEnergy(-4000, energy-corrosion, -1) on knight#2");
    }

    @Test
    void anAbortedMatchPassesIfItIsAbortedAlike() {
        Path recording = folder.resolve("aborted.fxr");
        List<Input> inputs = List.of(Input.of(3, "Crash", null));
        MatchRecorder.Result result =
                MatchRecorder.of(crashing(new IllegalStateException("boom"))).record(recording, inputs, 10);

        assertThat(result.lastFrame()).isEqualTo(3);
        assertThat(result.abort()).hasMessageContaining("boom");
        assertThat(Verifier.verify(recording, crashing(new IllegalStateException("other words")))
                        .passed())
                .isTrue();
    }

    @Test
    void anAbortIsToldFromAScriptErrorWithTheSameEvents() {
        Path aborted = folder.resolve("aborted.fxr");
        Path goesOn = folder.resolve("goes-on.fxr");
        List<Input> inputs = List.of(Input.of(3, "Crash", null));
        MatchRecorder.of(crashing(new IllegalStateException("boom"))).record(aborted, inputs, 10);
        MatchRecorder.of(crashing(new ScriptError("boom"))).record(goesOn, inputs, 10);

        assertThat(Verifier.verify(aborted, crashing(new ScriptError("boom")))
                        .divergence()
                        .frame())
                .isEqualTo(3);
        assertThat(Verifier.verify(goesOn, crashing(new IllegalStateException("boom")))
                        .divergence()
                        .frame())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 2 * FrameComparison.BLOCK - 1, 3 * FrameComparison.BLOCK + 7})
    void aVeryLongFrameIsExplainedFromTheEventsAroundItsDifference(int wrongWrite) {
        IntField count = IntField.named("count");
        IntFunction<Content> counting = wrong -> Content.builder()
                .add(new Command("Count", (world, args) -> {
                    for (int i = 1; i <= 6 * FrameComparison.BLOCK; i++) {
                        world.set(count, i == wrong ? -1 : i);
                    }
                    return null;
                }))
                .build();
        Path recording = folder.resolve("long.fxr");
        MatchRecorder.of(counting.apply(0)).record(recording, List.of(Input.of(1, "Count", null)), 2);

        Divergence divergence =
                Verifier.verify(recording, counting.apply(wrongWrite)).divergence();

        assertThat(divergence.index()).isEqualTo(wrongWrite);
        assertThat(divergence.chain()).extracting(Event::name).containsExactly("Count");
        assertThat(divergence.field().before()).isEqualTo(wrongWrite - 1);
        assertThat(divergence.second().after().world().get("count")).isEqualTo(6 * FrameComparison.BLOCK);
        assertThat(divergence.second().frameEvents()).hasSizeLessThan(4 * FrameComparison.BLOCK);
    }

    private static Content crashing(RuntimeException failure) {
        return Content.builder()
                .add(new Command("Crash", (target, args) -> {
                    throw failure;
                }))
                .build();
    }

    @Test
    void aLateJoinersRecordingIsReplayedFromItsSnapshot() {
        Content content = Duel.content(3000);
        World world = World.start(content);
        world.play(Duel.INPUTS, 20);
        Path recording = folder.resolve("late.fxr");
        try (Recorder recorder = MatchRecorder.of(content).open(recording)) {
            recorder.snapshot(world.snapshot());
            world.listen(recorder);
            world.play(Duel.INPUTS, Duel.LAST_FRAME);
            recorder.finish(Ending.STOPPED);
        }

        assertThat(Verifier.verify(recording, content).headline()).isEqualTo("Same: frames 21 to 60 are identical");
        assertThat(Verifier.verify(recording, Duel.content(4000)).divergence().frame())
                .isEqualTo(24);
        assertThat(Differ.diff(recording, Duel.record(folder.resolve("whole.fxr"), 3000))
                        .verdict())
                .isEqualTo(Verdict.PREFIX);
    }

    @Test
    void aTraceIsHeldAgainstTheKindsThatItDeclares() {
        Path trace = Duel.recordTrace(
                folder.resolve("trace.fxr"),
                3000,
                EventKind.INPUT,
                EventKind.CALL,
                EventKind.CALLBACK,
                EventKind.RETURN);

        assertThat(Verifier.verify(trace, Duel.content(3000)).passed()).isTrue();
        assertThat(Verifier.verify(trace, Duel.content(4000)).headline()).startsWith("Diverged at frame 14, event 1");
    }
}
