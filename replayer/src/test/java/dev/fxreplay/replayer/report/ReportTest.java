package dev.fxreplay.replayer.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReportTest {
    private static final Field DATA = Field.named("data");

    /** The report on one input that does one thing on the first side, and another on the second. */
    private static Report report(Consumer<Host> first, Consumer<Host> second) {
        return Report.ofFrame("a", events(first), "b", events(second), null);
    }

    private static List<Event> events(Consumer<Host> body) {
        Content content = Content.builder()
                .add(new Command("Act", (host, args) -> {
                    body.accept(host);
                    return null;
                }))
                .build();
        List<Event> events = new ArrayList<>();
        World.builder(content).onEvent(events::add).start().play(List.of(Input.of(1, "Act", null)), 1);
        events.removeIf(event -> event.frame() == 0);
        return events;
    }

    private static Consumer<Host> logs(String... lines) {
        return host -> Stream.of(lines).forEach(host.world()::log);
    }

    @Test
    void equalEventsPass() {
        assertThat(report(logs("x"), logs("x")).passed()).isTrue();
    }

    @Test
    void aMissingStepInARepeatingPatternIsNotTakenForAnotherOrder() {
        Report report = report(logs("x", "y", "x", "y"), logs("y", "x", "y"));

        assertThat(report.causes().get(0)).hasToString("control flow: only a has `cue Log(\"x\")`");
    }

    @Test
    void aWriteThatOneSideLacksShowsTheValueThatItKeeps() {
        Report report = report(host -> host.set(DATA, 1), host -> {});

        assertThat(report.text()).contains("data of world is 1 in a and nil in b");
    }

    @Test
    void namesTheElementInWhichLargeValuesDiffer() {
        Function<Integer, Consumer<Host>> store = value -> host -> {
            ValueArray row = new ValueArray(5000);
            row.set(4321, value);
            host.set(DATA, ValueArray.of("rows", row));
        };

        String text = report(store.apply(7), store.apply(8)).text();

        assertThat(text).contains("data[1][4321] of world is 7 in a and 8 in b").hasSizeLessThan(2000);
    }

    @Test
    void longTextsAreCutAroundTheirDifference() {
        String start = "same ".repeat(500);

        assertThat(report(logs(start + "left"), logs(start + "right")).text())
                .contains("same left", "same right")
                .hasSizeLessThan(2000);
    }

    @Test
    void contentCannotSteerTheTerminal() {
        assertThat(report(logs("\u001b[2J\r"), logs("")).text())
                .contains("\\u001b[2J\\u000d")
                .doesNotContain("\u001b");
    }

    @Test
    void anErrorOnOneSideIsQuoted() {
        Report report = report(logs("x"), host -> {
            throw new ScriptError("division by zero");
        });

        assertThat(report.cause()).isEqualTo(Cause.CONTROL_FLOW);
        assertThat(report.text()).contains("Act fails: division by zero");
    }

    @Test
    void aProvenCauseGoesFirst() {
        Report report = report(logs("1"), logs("2")).withCause(Cause.INCOMPLETE_SNAPSHOT);

        assertThat(report.causes())
                .extracting(Explanation::cause)
                .containsExactly(Cause.INCOMPLETE_SNAPSHOT, Cause.ARITHMETIC);
    }

    @Test
    void everyCutOfAFrameIsExplainedAndRendered() {
        List<Event> whole = events(host -> {
            host.addEffect("Glow", 10, 0);
            host.world().random(6);
            host.removeEffect("Glow");
        });
        for (int length = 0; length < whole.size(); length++) {
            for (Report report : List.of(
                    Report.ofFrame("a", whole, "b", whole.subList(0, length), null),
                    Report.ofFrame("a", whole.subList(0, length), "b", whole, null))) {
                assertThat(report.text()).startsWith("Diverged at frame 1, event " + length);
                assertThat(report.json().at("/divergence/event").asInt()).isEqualTo(length);
            }
        }
    }
}
