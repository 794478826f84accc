package dev.fxreplay.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Output;
import dev.fxreplay.sim.Playbook;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.active.ActiveTypes;
import dev.fxreplay.sim.battle.Battle;
import dev.fxreplay.sim.battle.DamageType;
import dev.fxreplay.sim.battle.Fighter;
import dev.fxreplay.sim.battle.HitLocation;
import dev.fxreplay.sim.battle.Scores;
import dev.fxreplay.sim.battle.Weapon;
import dev.fxreplay.sim.launch.Datablocks;
import dev.fxreplay.sim.links.Scene;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The four mechanisms as scripts see them. */
class MechanismsTest {
    private static final String HERO =
            "[DefCore]\nid=HERO\nCategory=C4D_Living\nNoBreath=1\n[Physical]\nEnergy=100000\n";

    private final List<String> log = new ArrayList<>();

    /** Paths and texts in turn. */
    private static Contents load(String... files) {
        Map<String, byte[]> bytes =
                new HashMap<>(Map.of("m/Hero.c4d/DefCore.txt", HERO.getBytes(StandardCharsets.UTF_8)));
        for (int i = 0; i < files.length; i += 2) {
            bytes.put("m/" + files[i], files[i + 1].getBytes(StandardCharsets.UTF_8));
        }
        return Contents.load(List.of("m"), bytes);
    }

    private World start(Content content) {
        return World.builder(content)
                .output(new Output() {
                    @Override
                    public void log(String line) {
                        log.add(line);
                    }

                    @Override
                    public void error(ScriptError error) {
                        log.add("error: " + error.getMessage());
                    }
                })
                .start();
    }

    private void run(int frames, String... files) {
        start(load(files).content()).runTo(frames);
    }

    @Test
    void contentThatUsesNoneHasNoneOfTheirStateOrMoves() {
        Content content = load("Script.c", "func Apply() {} func APPLE() {}").content();

        assertThat(Stream.of(ActiveTypes.class, Scene.class, Datablocks.class, Battle.class, Playbook.class))
                .allMatch(type -> content.service(type) == null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#strict", "#strict 3"})
    void scriptsLaunchEditAndRead(String strict) {
        run(2, "a.cs", """
                datablock EffectData(Mark) { effectName = "Mark"; _a = 1; _b = 1; size = "$$ %%._a + %%._b + %%._c"; };
                """, "Script.c", strict + """

                func Initialize()
                {
                  var hero = CreateObject(HERO);
                  var spell = LaunchSpell("mark", hero, hero, "_a", "2.5", "_b", 0);
                  Log("%d %v", GetLaunchParameter("_a", spell, 10), GetSpellCaster(spell) == GetSpellTarget(spell));
                  Log("%d", GetLaunchField("size", hero, GetEffect("Mark", hero), 100));
                  Log("%v", !LaunchSpell("Mark"));
                  LaunchSpell("Mark", hero, hero, "a", 1);
                }
                func MarkPreactivate(spell, caster) { return caster && SetLaunchParameter("_c", spell, 25, 100); }
                global func FxMarkStart(target, number, temp, spell, fields) { Log("%d", GetLaunchField("size", fields)); }
                """);

        assertThat(log)
                .containsExactly(
                        "3",
                        "25 true",
                        "275",
                        "true",
                        "error: the name of a launch parameter starts with _, unlike \"a\"");
    }

    @Test
    void scriptsQueryActiveEffects() {
        run(10, "Script.c", """
                #strict 3
                static const ApSlowPassive = true, ApFrostBase = "Slow";
                func ApCastStart(hero, number, word) { FreezePlayer(number, hero); Log(word); }
                func ApCastLateUpdate(hero, number, elapsed) { Log("%d+%d", elapsed, GetEffectRemaining(number, hero)); }
                func Initialize()
                {
                  var hero = CreateObject(HERO);
                  MakePlayer(hero);
                  AddPassiveEffect("Frost", hero);
                  SetActiveEffect("Cast", hero, 90, "abra");
                  Log("%v %v", GetAttachedEffects(hero), GetActiveEffect(hero));
                  Log("%d %d", HasEffect("Slow", hero), HasEffect("Slow", hero, true));
                  Log("%d %d %v", GetFreezeLocks(hero), GetInputLocks(hero), Steer(5, 0, hero));
                }
                """);

        assertThat(log).containsExactly("abra", "[\"Frost\", \"Cast\"] \"Cast\"", "0 1", "1 0 false", "31+62", "62+31");
    }

    @Test
    void mistakesInDeclaringAnEffectAreNamed() {
        Contents contents = load(
                "Script.c",
                        "#strict 3\nstatic const ApOneBase = \"Two\";\nstatic const ApTwoBase = \"One\";\nstatic const ApSixBase = \"Ten\";",
                "Hero.c4d/Script.c", "func ApRollStart() {}");

        assertThat(contents.diagnostics())
                .extracting(diagnostic -> diagnostic.line() + ": " + diagnostic.message())
                .containsExactly(
                        "1: ApRollStart is never called here; declare it as a global func",
                        "3: Two cannot extend One, since it would then extend itself",
                        "4: there is no active or passive effect named \"Ten\"");
    }

    @Test
    void scriptsSendEventsAndHearThem() {
        run(40, "a.links", """
                event Ring 900
                player hero definition=HERO shiny=5
                timer bell seconds=9
                  on Expired send Ring(7) with Loud to hero
                """, "Hero.c4d/Script.c", """
                #strict 3
                func OnLinkEvent(event, sender, a, b, c, d, name)
                {
                  if (event == "Ring") Log("%d: %d %s %v", FrameCounter(), a, name, sender == GetAsset("BELL"));
                }
                """, "Script.c", """
                #strict 3
                func Initialize()
                {
                  SendEvent("bell", "TimerSet", "0.5");
                  SendEvent(GetAsset("bell"), 18);
                  SendEvent("hero", "GiveShinyObjects", 10);
                  Log("%d %d %v", GetShinyObjects("hero"), GetTimerLeft("bell"), SendEvent("nobody", "Run"));
                }
                """);

        assertThat(log).containsExactly("15 500 false", "16: 7 Loud true");
    }

    @Test
    void aCycleThroughAnEffectIsShownToo() {
        run(1, "a.links", "object a\n on Run send AddEffect(1) with Echo to a", "Script.c", """
                func Initialize() { SendEvent("a", "Run"); }
                global func FxEchoStart(target) { SendEvent(target, "Run"); }
                """);

        assertThat(log).singleElement().asString().startsWith("error: link cycle: a.Run -> a.AddEffect -> a.Run");
    }

    @Test
    void theSixReferenceEffectsPlayOut() {
        Path example = Path.of(System.getProperty("fxreplay.root"), "examples/active");
        Content content = Contents.load(example).content();
        MatchFile match = MatchFile.read(example.resolve("skirmish.match"), content);
        World world = start(content);
        world.play(match.inputs(), match.lastFrame());

        assertThat(log)
                .containsExactly(
                        "Cannot walk during Roll",
                        "Dash ends after 500 ms, interrupt false",
                        "Walking at 50",
                        "Dash ends after 125 ms, interrupt true",
                        "Slash hits",
                        "Dash ends after 312 ms, interrupt false",
                        "Move ends at 400, 30",
                        "The fading is over",
                        "Respawned with 100 energy");
        assertThat(world.object("goblin")).isNull();
        assertThat(world.object("hero").get(Body.FRICTION)).isEqualTo(100);
    }

    @ParameterizedTest
    @CsvSource({"100, knocks down", "40, stuns", "20, knocks out", "13, freezes", "10, ''"})
    void theTigerChoosesItsTechniqueByPercent(int hitPoints, String technique) {
        World world = start(Contents.load(Path.of(System.getProperty("fxreplay.root"), "examples/battle"))
                .content());
        SimObject foe = world.spawn(Id.of("HERO"), "foe", Args.NONE);
        Fighter.of(foe).setLocation(new HitLocation("chest", hitPoints, 0, false));
        Fighter.of(world.spawn(Id.of("HERO"), "monk", Args.NONE))
                .wield(Weapon.natural("fist", DamageType.IMPACT, 16)
                        .withStyle(world.spawn(Id.of("TIGR"), null, Args.NONE)))
                .setScores(new Scores(200, 0, 0, 0, 0))
                .attack(foe);

        assertThat(foe.isAlive()).isEqualTo(!technique.isEmpty());
        assertThat(log).isEqualTo(technique.isEmpty() ? List.of() : List.of("The tiger " + technique + " its foe."));
    }
}
