package dev.fxreplay.replayer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.replayer.report.Aftermath;
import dev.fxreplay.replayer.report.Cause;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.replayer.report.Verdict;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.event.Tuple;
import dev.fxreplay.sim.value.Symbol;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DifferTest {
    @TempDir
    Path folder;

    private Path record(String name, int bite) {
        return Duel.record(folder.resolve(name), bite);
    }

    @Test
    void aJournalAndAnArchiveOfOneMatchAreTheSame() {
        Report report = Differ.diff(record("a.fxr", 3000), record("journal", 3000));

        assertThat(report.text()).isEqualTo("Same: frames 0 to 60 are identical\n");
        assertThat(report.exitCode()).isZero();
    }

    @Test
    void reportsFrameCallFieldChainAndStacks() {
        Report report = Differ.diff(record("old.fxr", 3000), record("new.fxr", 4000));

        assertThat(report.exitCode()).isEqualTo(1);
        assertThat(report.text()).isEqualTo("""
                Diverged at frame 14, event 2: arithmetic in Poison.Timer > DoEnergy

                  Call   DoEnergy on knight#2
                  Field  energy of knight#2 is 98500 in old.fxr and 98000 in new.fxr (was 100000)
                  Cause  arithmetic: argument 1 of DoEnergy is -3000 in old.fxr and -4000 in new.fxr
                  Later  the states still differ at frame 60, the last that both reach

                How it came about: - is old.fxr, + is new.fxr
                    frame 5
                      input Curse(knight) on mage#1
                        call AddEffect("Poison", 100, 10, nil, nil) on knight#2
                    frame 14
                      callback Poison.Timer(10) on knight#2 effect 2
                  -     call DoEnergy(-3000, energy-corrosion, -1) on knight#2
                  -       write energy = 98500 on knight#2
                  +     call DoEnergy(-4000, energy-corrosion, -1) on knight#2
                  +       write energy = 98000 on knight#2

                Fields that differ after frame 14
                                                              old.fxr  new.fxr
                    energy of knight#2                        98500    98000
                    history[0] of knight#2 effect 2 (Poison)  98500    98000

                Stack of knight#2 after frame 14, top first
                    old.fxr                                      | new.fxr
                    1 Shield: priority 200, age 13               | 1 Shield: priority 200, age 13
                    2 Poison: priority 100, interval 10, age 10  | 2 Poison: priority 100, interval 10, age 10
                  !     history = [98500, 0, 0, 0]               |     history = [98000, 0, 0, 0]
                        ticks = 1                                |     ticks = 1
                """);
    }

    @Test
    void jsonHoldsTheSameAnswer() {
        JsonNode json =
                Differ.diff(record("old.fxr", 3000), record("new.fxr", 4000)).json();

        assertThat(json.at("/verdict").asText()).isEqualTo("diverged");
        assertThat(json.at("/divergence/frame").asInt()).isEqualTo(14);
        assertThat(json.at("/divergence/causes/0/kind").asText()).isEqualTo("arithmetic");
        assertThat(json.at("/divergence/call/cause").asText()).isEqualTo("energy-corrosion");
        assertThat(json.at("/divergence/field/first").asInt()).isEqualTo(98_500);
        assertThat(json.at("/divergence/field/second").asInt()).isEqualTo(98_000);
        assertThat(json.at("/divergence/origin/0/0/name").asText()).isEqualTo("Curse");
        assertThat(json.at("/divergence/second/stacks/0/effects/1/name").asText())
                .isEqualTo("Shield");
    }

    @Test
    void aShorterRecordingIsAPrefixAndDoesNotPass() {
        Path shorter = Duel.record(folder.resolve("short.fxr"), 3000, Duel.INPUTS, 20);

        Report report = Differ.diff(record("long.fxr", 3000), shorter);

        assertThat(report.verdict()).isEqualTo(Verdict.PREFIX);
        assertThat(report.exitCode()).isEqualTo(1);
        assertThat(report.headline()).contains("short.fxr is a prefix of long.fxr, which goes on to frame 60");
    }

    @Test
    void anIncompleteRecordingIsComparedAsFarAsItGoes() {
        Path crashed = Duel.recordUnfinished(folder.resolve("crashed"), 3000, 20);

        assertThat(Differ.diff(crashed, record("same.fxr", 3000)).exitCode()).isEqualTo(2);
        assertThat(Differ.diff(crashed, crashed).passed()).isFalse();
        assertThat(Differ.diff(crashed, record("other.fxr", 4000)).divergence().frame())
                .isEqualTo(14);
    }

    @Test
    void noticesThatStatesMeetAgain() {
        List<Input> inputs = new ArrayList<>(Duel.INPUTS);
        inputs.add(Input.of(50, "DoEnergy", Duel.KNIGHT, 100_000));

        Report report = Differ.diff(
                Duel.record(folder.resolve("a.fxr"), 3000, inputs, 60),
                Duel.record(folder.resolve("b.fxr"), 4000, inputs, 60));

        assertThat(report.context().aftermath()).isEqualTo(new Aftermath(14, 50, Aftermath.NEVER, 60));
        assertThat(report.text()).contains("it heals");
        assertThat(report.passed()).isFalse();
    }

    @Test
    void compactRecordingsGiveTheFrameWithoutContent() {
        Report report = Differ.diff(
                Duel.recordCompact(folder.resolve("a.fxr"), 3000), Duel.recordCompact(folder.resolve("b.fxr"), 4000));

        assertThat(report.divergence().frame()).isEqualTo(14);
        assertThat(report.cause()).isEqualTo(Cause.UNKNOWN);
        assertThat(report.notes()).anyMatch(note -> note.contains("--first-content"));
    }

    @Test
    void compactRecordingsGiveTheRestWithTheirContent() {
        Path a = Duel.recordCompact(folder.resolve("a.fxr"), 3000);
        Path b = Duel.recordCompact(folder.resolve("b.fxr"), 4000);
        try (Timeline first = Timeline.open(a, new ContentFinder().using(Duel.content(3000)));
                Timeline second = Timeline.open(b, new ContentFinder().using(Duel.content(4000)))) {
            Report report = Differ.diff(first, second);

            assertThat(report.cause()).isEqualTo(Cause.ARITHMETIC);
            assertThat(report.divergence().field().second()).isEqualTo(98_000);
        }
    }

    @Test
    void contentThatDoesNotReproduceACompactRecordingIsNotPassedOffAsIt() {
        Report report = Differ.diff(
                Duel.recordCompact(folder.resolve("a.fxr"), 3000),
                Duel.recordCompact(folder.resolve("b.fxr"), 4000),
                new ContentFinder().using(Duel.content(4000)));

        assertThat(report.divergence().first().frameEvents()).isEmpty();
        assertThat(report.text())
                .contains("Frame 14 of b.fxr", "call DoEnergy(-4000", "plays its frame 14 differently");
    }

    @Test
    void aCompactAndAFullRecordingOfOneMatchAreTheSame() {
        Path compact = Duel.recordCompact(folder.resolve("compact.fxr"), 3000);
        Path full = record("full.fxr", 3000);

        assertThat(Differ.diff(compact, full).passed()).isTrue();
        assertThat(Differ.diff(full, compact).passed()).isTrue();
    }

    @Test
    void tracesAreComparedOnWhatBothHold() {
        Path calls = Duel.recordTrace(folder.resolve("calls.fxr"), 3000, EventKind.CALL, EventKind.RETURN);
        Path more = Duel.recordTrace(folder.resolve("more.fxr"), 4000, EventKind.CALL, EventKind.CALLBACK);

        Report same = Differ.diff(calls, record("full.fxr", 3000));
        assertThat(same.passed()).isTrue();
        assertThat(same.text()).contains("Only what calls.fxr holds is compared: call, return.");

        Report report = Differ.diff(calls, more);
        assertThat(report.headline()).isEqualTo("Diverged at frame 14, event 0: arithmetic in DoEnergy");
        assertThat(report.text()).contains("2 Poison: priority 100, interval 10");
    }

    @Test
    void tracesWithNothingInCommonNeverPass() {
        Path calls = Duel.recordTrace(folder.resolve("calls.fxr"), 3000, EventKind.CALL, EventKind.RETURN);
        Path draws = Duel.recordTrace(folder.resolve("draws.fxr"), 4000, EventKind.DRAW, EventKind.RETURN);

        assertThatThrownBy(() -> Differ.diff(calls, draws)).hasMessageContaining("no kind of event in common");
    }

    @Test
    void equalHashesDoNotHideAnEditedEvent() {
        Path edited = folder.resolve("edited.fxr");
        Content content = Duel.content(3000);
        try (Recorder recorder = MatchRecorder.of(content).open(edited)) {
            World world = World.builder(content).sink(recorder).start();
            world.play(Duel.INPUTS, 29);
            recorder.cue(Symbol.of("Forged"), 0, new Tuple(), 0);
            world.play(Duel.INPUTS, Duel.LAST_FRAME);
            recorder.finish(Ending.STOPPED);
        }

        assertThat(Differ.diff(record("true.fxr", 3000), edited).divergence().frame())
                .isEqualTo(30);
        assertThat(Verifier.verify(edited, content).divergence().frame()).isEqualTo(30);
    }
}
