package dev.fxreplay.script.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.script.Contents;
import dev.fxreplay.script.pack.ContentException;
import dev.fxreplay.script.pack.TextFile;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ObjectName;
import dev.fxreplay.sim.value.ObjectRef;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchFileTest {
    private static final ObjectName HERO = new ObjectName("hero");

    private static MatchFile parse(String text) {
        return MatchFile.parse(TextFile.decode("a.match", text.getBytes(UTF_8)));
    }

    @Test
    void everyVerbIsWrittenAsItIsTyped() {
        String text = """
                seed -7
                rules legacyclonk
                allow AddEffect:Haste
                0 spawn hero HERO
                0 spawn witch HERO 100 -5 0
                1 add hero Haste 160
                1 add world "Two words" 20 35 1 "a\\"b" nil [HERO, witch, {"k" = 1.5}] #3
                2 remove hero *Spell 1
                3 energy hero -10
                3 energy hero 2.5 object-hit by 1
                3 damage hero 4 77
                3 blast hero 20
                4 kill hero forced
                4 revive hero
                5 ignite hero by 0
                5 extinguish hero
                6 cast witch MINV
                6 cast witch CAHE at hero
                6 cast witch ABLA angle -90
                7 use hero PHEA
                7 give hero AMPH
                7 drop hero AMPH
                7 hit hero PARW
                8 call world Freeze hero true
                8 Launch hero 3
                8 SetAlive hero false
                9 delete witch
                20 end
                """;
        assertThat(parse(text).text()).isEqualTo(text);
    }

    @Test
    void inputsAreThoseOfTheJavaApi() {
        List<Input> inputs = parse("1 energy hero -1.5 fire\n2 revive hero 40\n3 add hero Haste 160 35 7")
                .inputs();

        assertThat(inputs)
                .containsExactly(
                        Input.of(1, "DoEnergy", HERO, -1500, 35, -1),
                        Input.of(2, "SetAlive", HERO, true),
                        Input.of(2, "DoEnergy", HERO, 40_000, 32, -1),
                        Input.of(3, "AddEffect", HERO, "Haste", 160, 35, null, null, 7));
    }

    @Test
    void layoutAndLetterCaseDoNotMatter() {
        MatchFile messy = parse(
                "\uFEFF#1 comment\r\n\r\n  RULES Manual // why\r\n\t3\tEnergy\u00a0hero  +5 FIRE # why\r\n4 CALL hero F 1, 2");

        assertThat(messy).isEqualTo(parse("rules manual\n3 energy hero 5 fire\n4 call hero F 1 2\n4 end\n"));
    }

    @Test
    void unusualInputsSurviveBeingWritten() {
        List<Input> inputs = List.of(
                Input.of(0, "CreateObject", null, Id.of("0042"), null, 1),
                Input.of(0, "CreateObject", null, Id.of("long id"), "world"),
                Input.of(0, "Kill", null),
                Input.of(0, "end", new ObjectName("HERO"), new ObjectName("nil"), Id.of("hero")),
                Input.of(0, "DoEnergy", new ObjectRef(4), "much"),
                Input.of(0, "AddEffect", HERO, "A", 1, 0, HERO),
                Input.of(0, "odd name", null, "\r\n\t\ud800\\ // # ", Double.NaN, -0.0, 1e300, Integer.MIN_VALUE));
        MatchFile match = new MatchFile(null, null, inputs, 0);

        assertThat(parse(match.text())).isEqualTo(match);
        MatchFuzzTarget.fuzzerTestOneInput(match.text().getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            spawn hero HERO         | expected a frame number
            1 kill hero             | frame 1 comes after frame 5
            5 energy hero lots      | expected points, such as -10 or 2.5, found "lots"; write: FRAME energy OBJECT POINTS
            5 energy hero 1,5       | expected a cause
            5 damage hero 1 acid    | expected a cause (script, blast, fire, chop)
            5 kill hero now         | expected the end of the line, found "now"
            5 add hero Haste        | expected a priority
            5 call hero F "open     | a closing quote is missing
            5 call hero F [1        | expected a value, found the end of the line
            5 call hero F 5000000000| 5000000000 does not fit in 32 bits
            5 kil hero              | there is no command "kil"; there are
            5 kill heor             | no object is called "heor"
            5 call hero F [heor]    | no object is called "heor"
            5 cast hero NOPE        | the content has no definition NOPE
            rules fast              | expected manual or legacyclonk
            """)
    void aMistakeNamesItsLine(String line, String cause) {
        Content content = Contents.load(
                        List.of("Hero.c4d"), Map.of("Hero.c4d/DefCore.txt", "[DefCore]\nid=HERO".getBytes(UTF_8)))
                .content();
        TextFile file = new TextFile("a.match", "5 spawn hero HERO\n\n" + line);

        assertThatThrownBy(() -> MatchFile.parse(file, content))
                .isInstanceOf(ContentException.class)
                .hasMessageStartingWith("a.match:3: " + cause);
    }

    @Test
    void staticsAndObjectsOfTheSetUpAreNamesToo() {
        Definition knight = Definition.living("KNIG", 100);
        Content content =
                Contents.load(List.of("a.c"), Map.of("a.c", "static boss;".getBytes(UTF_8))).content().toBuilder()
                        .add(knight)
                        .onStart(world -> world.spawn(knight, "arthur"))
                        .build();

        assertThat(MatchFile.parse(new TextFile("a.match", "1 kill boss\n1 kill arthur"), content)
                        .inputs())
                .hasSize(2);
    }
}
