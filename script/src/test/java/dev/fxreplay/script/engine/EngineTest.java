package dev.fxreplay.script.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.script.Contents;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.Output;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.MatchAborted;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the game cannot be asked about. Behaviour that it shares is in fixtures/conformance. */
class EngineTest {
    private static final String HERO =
            "[DefCore]\nid=HERO\nCategory=C4D_StaticBack|C4D_Living\n[Physical]\nEnergy=100000\nWalk=70000";

    private final List<String> log = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();

    /** Pairs of path within a scenario, and text. */
    private static Contents load(String... files) {
        Map<String, byte[]> map = new HashMap<>(Map.of("S.c4s/Hero.c4d/DefCore.txt", HERO.getBytes(UTF_8)));
        for (int i = 0; i < files.length; i += 2) {
            map.put("S.c4s/" + files[i], files[i + 1].getBytes(UTF_8));
        }
        return Contents.load(List.of("S.c4s"), map);
    }

    private World play(Content content, String text) {
        MatchFile match = MatchFile.parse(new TextFile("a.match", text), content);
        World world = World.builder(content)
                .output(new Output() {
                    @Override
                    public void log(String line) {
                        log.add(line);
                    }
                })
                .onEvent(events::add)
                .start();
        world.play(match.inputs(), match.lastFrame());
        return world;
    }

    @Test
    void aMatchPlaysSpellsAndItemsAsTheGameWould() {
        Contents contents = load("Wand.c4d/DefCore.txt", "[DefCore]\nid=WAND", "Wand.c4d/Script.c", """
                #strict 2
                func Activate(user) { Log("Activate at %d, held %d", GetX(), !!Contained()); }
                func ActivateTarget(user, target) { Log("aimed at %d", GetX(target)); }
                func ActivateAngle(user, angle) { Log("angle %d", angle); }
                func HitTarget(target) { Log("hits %d", GetX(target)); }
                func Departure() { Log("dropped"); }
                """);

        World world = play(contents.content(), """
                0 spawn a HERO 10 0
                0 spawn b HERO 20 0
                1 cast a WAND
                1 cast a WAND at b
                1 cast a WAND angle 0
                2 use b WAND
                2 drop b WAND
                3 hit b WAND
                5 call a SetPosition 7 8
                6 call world Log "%d" 5
                """);

        assertThat(log)
                .containsExactly(
                        "Activate at 10, held 0",
                        "aimed at 20",
                        "angle 0",
                        "Activate at 20, held 1",
                        "dropped",
                        "hits 20",
                        "5");
        assertThat(world.errors()).isEmpty();
        assertThat(world.object("a").get(Body.X)).isEqualTo(7);
    }

    @Test
    void aSpellWithoutItsFunctionIsAnError() {
        World world = play(load().content(), "0 spawn a HERO\n1 cast a HERO\n2 call a Fly");

        assertThat(world.errors())
                .extracting(Throwable::getMessage)
                .containsExactly("HERO has no function Activate", "HERO has no function Fly");
        assertThat(world.objectCount()).isEqualTo(1);
    }

    @Test
    void anAnimationThatNobodyWatchesCostsNoEvents() {
        Contents contents = load("Hero.c4d/ActMap.txt", "[Action]\nName=Sway\nLength=7\nDelay=2\nNextAction=Sway");

        play(
                contents.content(),
                "0 spawn a HERO\n0 call a SetAction \"Sway\"\n101 call a eval \"Log(\\\"%d\\\", GetPhase())\"");

        assertThat(events)
                .filteredOn(event -> event.frame() > 0 && event.frame() < 101)
                .extracting(Event::kind)
                .containsOnly(EventKind.FRAME_END);
        assertThat(log).containsExactly(String.valueOf(100 / 2 % 7));
    }

    @Test
    void aPhysicalThatIsPutBackCountsAsRestored() {
        String haste = "0 spawn a HERO\n1 call a SetPhysical \"Walk\" 90000 3\n";
        List<Field> restored = Restorable.playbook().restored().stream()
                .map(Playbook.Restored::field)
                .toList();
        SimObject before = play(load().content(), "0 spawn a HERO").object("a");
        SimObject during = play(load().content(), haste).object("a");
        SimObject after = play(load().content(), haste + "2 call a SetPhysical \"Walk\" 70000 3")
                .object("a");

        assertThat(restored)
                .filteredOn(field -> during.bits(field) != before.bits(field))
                .extracting(Field::name)
                .containsExactly("physical.Walk");
        assertThat(restored).allMatch(field -> after.bits(field) == before.bits(field));
    }

    @Test
    void aSystemScriptOverloadsTheLibrary() {
        Contents contents = load(
                "System.c4g/Own.c",
                "#strict 2\nglobal func RGB(r, g, b) { return inherited(b, g, r); }",
                "Script.c",
                "func Initialize() { Log(\"%x\", RGB(1, 2, 3)); }");

        play(contents.content(), "");

        assertThat(log).containsExactly("30201");
    }

    @Test
    void whatIsNotModelledStopsTheMatch() {
        for (String call : List.of("GetPath", "GetObjectVal \"FixX\"")) {
            assertThatThrownBy(() -> play(load().content(), "0 spawn a HERO\n1 call a " + call))
                    .isInstanceOfSatisfying(
                            MatchAborted.class,
                            abort -> assertThat(abort.reason()).isEqualTo(MatchAborted.Reason.UNSUPPORTED))
                    .hasMessageContaining(call.split(" ", -1)[0]);
        }
    }

    @Test
    void doubtfulDefCoreEntriesDrawWarnings() {
        Contents contents = load(
                "Hero.c4d/DefCore.txt",
                "[DefCore]\nid=HERO\nCategory=C4D_Livin\nTimerCall=Tick\n[Physical]\nEnergy=100,000");

        assertThat(contents.hasErrors()).isFalse();
        assertThat(contents.diagnostics())
                .extracting(warning -> warning.line() + " " + warning.message())
                .containsExactly(
                        "3 C4D_Livin is no category, and is left out",
                        "4 the definition's script has no function Tick",
                        "6 this reads as 100; write a plain whole number");
    }

    /** Listed by the jar below. */
    public static final class Golems implements ContentPack {
        @Override
        public void addTo(Content.Builder content) {
            content.add(Definition.living("GOLM", 70));
            content.add(new Command("Teleport", (golem, args) -> {
                golem.set(Body.X, args.getInt(0));
                return null;
            }));
        }
    }

    @Test
    void scriptsWorkOnTheDefinitionsOfAJar(@TempDir Path folder) throws IOException {
        Path jar = folder.resolve("golems.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("META-INF/services/" + ContentPack.class.getName()));
            out.write(Golems.class.getName().getBytes(UTF_8));
        }
        Path script = Files.writeString(folder.resolve("look.c"), """
                #strict 2
                func Look() { Log("%d", GetPhysical("Energy", 0, FindObject2(Find_Distance(5, 300), Find_OCF(OCF_Alive)))); }
                """);

        play(
                Contents.load(jar, script).content(),
                "0 spawn g GOLM\n1 call world Look\n2 Teleport g 300\n2 call world Look");

        assertThat(log).containsExactly("0", "70000");
        assertThatThrownBy(() -> Contents.load(Files.writeString(jar, "no zip")))
                .hasMessageContaining("is not a readable jar");
    }
}
