package dev.fxreplay.replayer.trace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.trace.rules.RuleChecker;
import dev.fxreplay.sim.Rules;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The rule check raises no false alarm on the simulator's own matches, and follows every stack in them to its end. */
class OwnRecordingsTest {
    private static final Path CASES = Path.of(System.getProperty("fxreplay.root"), "fixtures/conformance");

    static List<String> cases() throws IOException {
        List<String> cases = new ArrayList<>();
        for (String group : List.of("effects", "storms", "undefined")) {
            try (Stream<Path> files = Files.list(CASES.resolve(group))) {
                files.map(file -> group + "/" + file.getFileName())
                        .filter(name -> name.endsWith(".c") || name.endsWith(".c4s"))
                        .sorted()
                        .forEach(cases::add);
            }
        }
        return cases;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void keepTheRulesWithAndWithoutWrites(String name) {
        MatchContent content = MatchContent.load(CASES.resolve("Objects.c4d"), CASES.resolve(name));
        for (Rules rules : Rules.values()) {
            List<Event> events = new ArrayList<>();
            World.builder(content.content())
                    .settings(Settings.DEFAULT.withRules(rules))
                    .onEvent(events::add)
                    .start()
                    .play(List.of(), 1000);
            for (boolean withWrites : List.of(true, false)) {
                RuleChecker checker = new RuleChecker(rules);
                events.stream()
                        .filter(event -> withWrites || event.kind() != EventKind.WRITE)
                        .forEach(event -> checker.accept(event, 0));

                assertThat(checker.violations())
                        .as("%s, writes: %s", rules, withWrites)
                        .isEmpty();
                assertThat(checker.gaps())
                        .as("%s, writes: %s", rules, withWrites)
                        .isEmpty();
            }
        }
    }
}
