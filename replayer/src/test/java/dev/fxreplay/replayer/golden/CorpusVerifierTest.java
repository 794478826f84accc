package dev.fxreplay.replayer.golden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.golden.Outcome.Status;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.EffectType;
import dev.fxreplay.sim.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class CorpusVerifierTest {
    @TempDir
    Path folder;

    private Game game;

    @BeforeEach
    void recordGoldens() throws Exception {
        game = new Game(folder.resolve("game"));
        game.record("drain-slow.fxr", "Drain", 9);
        game.record("drain-fast.fxr", "Drain", 2);
        game.record("glow & co.fxr", "Glow", 4);
    }

    private static Results verify(Path goldens) throws Exception {
        return new CorpusVerifier(new ContentFinder()).threads(2).coverage(true).verify(Corpus.of(goldens));
    }

    @Test
    void passesAfterAMoveANewCommentAndOtherLineEnds() throws Exception {
        game.change("static mana", "// A comment.\nstatic mana");
        game.change("\n", "\r\n");
        Path moved = Files.move(folder.resolve("game"), folder.resolve("moved game"));

        Results results = verify(moved.resolve("goldens"));

        assertThat(results.passed()).as(results.text()).isTrue();
        assertThat(results.text()).endsWith("3 recordings: 3 passed\n");
    }

    @Test
    void groupsFailuresByFirstCauseWithTheSoonestAsTheExample() throws Exception {
        game.change("-= 3", "-= 4");
        game.change("+= 5", "+= 6");

        Results results = verify(game.goldens);

        assertThat(results.groups())
                .extracting(Results.Group::cause)
                .containsExactly("arithmetic in Drain.Timer", "arithmetic in Glow.Timer");
        assertThat(results.groups().get(0).members())
                .extracting(member -> member.recording().getFileName().toString())
                .containsExactly("drain-fast.fxr", "drain-slow.fxr");
        assertThat(results.text()).contains("spells.c:4", "3 recordings: 0 passed, 3 diverged");
        assertThat(results.json().at("/causes/0/recordings")).hasSize(2);
    }

    @Test
    void missingContentIsOneCauseAndNeverPasses() throws Exception {
        Files.delete(game.script);

        Results results = verify(game.goldens);

        assertThat(results.count(Status.UNUSABLE)).isEqualTo(3);
        assertThat(results.groups())
                .singleElement()
                .satisfies(group -> assertThat(group.cause()).contains("spells.c is missing"));
    }

    @Test
    void anIncompleteOrUnreadableRecordingFailsAloneAmongTheRest() throws Exception {
        try (Recorder unfinished = game.recorder().open(game.goldens.resolve("crashed"))) {
            World.builder(MatchContent.load(game.script).content())
                    .sink(unfinished)
                    .start()
                    .runTo(5);
        }
        Files.writeString(game.goldens.resolve("empty.fxr"), "");

        Results results = verify(game.goldens);

        assertThat(results.passed()).isFalse();
        assertThat(results.text()).endsWith("5 recordings: 3 passed, 2 unusable\n");
    }

    @Test
    void junitXmlKeepsAnyTextWellFormed() throws Exception {
        game.change("mana -= 3;", "Log(\"<b>]]>&\u0001\");");
        Files.writeString(game.goldens.resolve("empty.fxr"), "");
        Path file = folder.resolve("reports/goldens.xml");

        verify(game.goldens).writeJUnitXml(file);

        Element suite = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
        assertThat(List.of("tests", "failures", "errors"))
                .extracting(suite::getAttribute)
                .containsExactly("4", "2", "1");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("<b>]]>&");
        assertThat(((Element) suite.getElementsByTagName("testcase").item(3)).getAttribute("name"))
                .endsWith("goldens/glow & co.fxr");
    }

    @Test
    void namesTheScriptEffectsAndCallbacksThatNoGoldenExercises() throws Exception {
        assertThat(verify(game.goldens).coverage().text()).isEqualTo("""
                Exercised: 2 of 3 effects, 3 of 6 callbacks
                Effects that no golden exercises:
                  Chill  spells.c:8
                Callbacks that no golden exercises:
                  Drain.Stop  spells.c:5
                  Drain.Info  spells.c:6
                """);
    }

    @Test
    void coversJavaEffectsAndCompactGoldens() throws Exception {
        Content content = Content.builder()
                .add(EffectType.builder("Ward", 10)
                        .onTimer((effect, age) -> effect.call("Pulse") == null)
                        .onDamage((effect, amount, cause, player) -> 0)
                        .on("Pulse", (effect, args) -> null)
                        .on("Info", (effect, args) -> "warded")
                        .build())
                .build();
        Path golden = folder.resolve("ward.fxr");
        MatchRecorder.of(content).compact(true).record(golden, List.of(Game.adding(1, "Ward", 2)), 5);

        Results results = new CorpusVerifier(new ContentFinder().using(content))
                .coverage(true)
                .verify(Corpus.of(golden));

        assertThat(results.coverage().unexercised())
                .extracting(Coverage.Hook::callback)
                .containsExactly("Damage", "Info");
    }
}
