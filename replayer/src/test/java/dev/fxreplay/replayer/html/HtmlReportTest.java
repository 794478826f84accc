package dev.fxreplay.replayer.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.fxreplay.replayer.Differ;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.Timeline;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.SimObject;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Opens the page in Chromium and works it by keyboard. */
class HtmlReportTest {
    private static final String HOSTILE = "</script><script>document.title='hacked'</script>";
    private static final Definition HERO = Definition.living("HERO", 100);

    @TempDir
    Path folder;

    /** Ann bleeds and heals in every frame, so a long match fills several chunks. */
    private Path record(String name, int frames, int blow) {
        Content content = Content.builder()
                .add(HERO)
                .add(EffectType.builder("Bleed", 50)
                        .onTimer((effect, age) -> {
                            effect.target()
                                    .doEnergy(
                                            age == 30 ? -blow : age % 2 == 0 ? 1000 : -1000,
                                            DamageCause.ENERGY_CORROSION);
                            return true;
                        })
                        .build())
                .build();
        Path path = folder.resolve(name);
        MatchRecorder.of(content).record(path, world -> {
            SimObject bob = world.spawn(HERO, "bob");
            bob.addEffect(HOSTILE, 20, 0);
            world.spawn(HERO, "ann").addEffect("Bleed", 50, 1);
            world.runTo(9);
            bob.addEffect("Brief", 30, 5);
            world.runTo(frames);
        });
        return path;
    }

    private Path pageOf(Path recording) throws IOException {
        Path page = folder.resolve("page.html");
        try (Timeline match = Timeline.open(recording)) {
            HtmlReport.write(page, match);
        }
        return page;
    }

    @Test
    void showsTextAsTextAndFollowsTheKeyboard() throws Exception {
        List<String> seen = browse(
                pageOf(record("match.fxr", 60, 5000)),
                "",
                "press('n')",
                "press('n')",
                "press('ArrowDown')",
                "type('object-filter', 'BOB')",
                "type('effect-filter', 'B*f')");
        assertThat(seen.get(0))
                .contains("bob HERO #1 after frame 0", HOSTILE)
                .doesNotContain("Brief")
                .startsWith("match.fxr - fxreplay");
        assertThat(seen.get(1)).contains("after frame 10", "Brief starts, priority 30");
        assertThat(seen.get(2)).contains("after frame 14", "Brief ends");
        assertThat(seen.get(3)).contains("ann HERO #2 after frame 14", "energy +1 (corrosion)", "Energy 100");
        assertThat(seen.get(4)).contains("bob HERO #1 after").doesNotContain("ann HERO");
        assertThat(seen.get(5)).contains("No effects.", "Brief ends");
    }

    @Test
    void unpacksOnlyThePartOfALongMatchThatIsInView() throws Exception {
        List<String> seen = browse(
                pageOf(record("long.fxr", 200_001, 5000)),
                "press('ArrowDown')",
                "press('End')",
                "document.title = sides[0].loaded.length + ' of ' + sides[0].chunks.length");
        assertThat(seen.get(1)).contains("ann HERO #2 after frame 200001", "Bleed", "Energy 93");
        assertThat(seen.get(2)).containsPattern("^[12] of \\d\\d");
    }

    @Test
    void opensADiffAtItsDivergence() throws Exception {
        Path page = folder.resolve("diff.html");
        try (Timeline old = Timeline.open(record("old.fxr", 60, 5000));
                Timeline changed = Timeline.open(record("new.fxr", 60, 7000))) {
            HtmlReport.write(page, List.of(old, changed), Differ.diff(old, changed));
        }
        List<String> seen = browse(page, "", "press('Home')", "press('d')");
        assertThat(seen.get(0))
                .contains(
                        "Bleed.Timer",
                        "DoEnergy(-5000",
                        "DoEnergy(-7000",
                        "A: ann HERO #2 after frame 30",
                        "Energy 94",
                        "Energy 92");
        assertThat(seen.get(1)).contains("after frame 0");
        assertThat(seen.get(2)).contains("after frame 30");
    }

    /** The page's title and visible text after each step. */
    private List<String> browse(Path page, String... steps) throws Exception {
        Optional<Path> chromium = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(directory -> Path.of(directory, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        assumeTrue(chromium.isPresent(), "chromium is not on the PATH");
        Files.writeString(page, """
                <script>
                const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
                const type = (id, text) => { $(id).value = text; $(id).dispatchEvent(new Event("input", { bubbles: true })); };
                (async () => {
                  await queue;
                  for (const step of [() => {%s}]) {
                    step();
                    while (document.body.dataset.ready !== "yes") await queue;
                    console.log("SEEN " + encodeURIComponent(document.title + "\\n" + document.body.innerText));
                  }
                })().catch(console.log).finally(() => console.log("DONE"));
                </script>
                """.replace("%s", String.join("}, () => {", steps)), StandardOpenOption.APPEND);
        List<String> command = new ArrayList<>(List.of(
                chromium.get().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--enable-logging=stderr",
                "--window-size=1280,800",
                "--user-data-dir=" + Files.createTempDirectory(folder, "profile"),
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        ProcessBuilder browser = new ProcessBuilder(command).redirectErrorStream(true);
        browser.environment().put("TMPDIR", folder.toString());
        return console(browser.start());
    }

    private static List<String> console(Process browser) throws Exception {
        CompletableFuture<Void> patience = CompletableFuture.runAsync(
                () -> close(browser), CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES));
        try {
            List<String> lines = browser.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.contains("CONSOLE"))
                    .takeWhile(line -> !line.contains("\"DONE\""))
                    .toList();
            assertThat(lines).as("the page's console").isNotEmpty().allMatch(line -> line.contains("\"SEEN "));
            return lines.stream()
                    .map(line -> URLDecoder.decode(line.replaceAll(".*\"SEEN ([^\"]*)\".*", "$1"), UTF_8))
                    .toList();
        } finally {
            patience.cancel(false);
            close(browser);
        }
    }

    private static void close(Process browser) {
        List<ProcessHandle> helpers = browser.descendants().toList();
        browser.destroyForcibly().onExit().join();
        helpers.forEach(ProcessHandle::destroyForcibly);
    }
}
