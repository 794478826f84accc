package dev.fxreplay.script.pack;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.script.Contents;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ObjectName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A Jazzer target: whatever a definition's text files say, it is refused or its objects run. Form feeds cut the input
 * into DefCore.txt, ActMap.txt, Names.txt and StringTbl.txt. docs/content.md has the command.
 */
public final class DefinitionFuzzTarget {
    private static final List<String> FILES = List.of("DefCore.txt", "ActMap.txt", "Names.txt", "StringTbl.txt");
    private static final String SCRIPT = """
            #strict 2
            func Initialize() { SetAction("A"); Log("$A$"); }
            func Tick() {
              SetDir(1); SetPhase(2); SetR(30); DoCon(-5); Incinerate();
              Log("%v", [GetOCF(), GetMass(), GetPhase(), GetVertex(1), GetName(), GetValue(), GetComponent(0, 0),
                  GetDefCoreVal("Components"), GetActMapVal("Facet", "A"), FindObjects(Find_AtPoint())]);
            }
            """;

    private DefinitionFuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        Map<String, byte[]> files = new HashMap<>(Map.of("A.c4d/Script.c", SCRIPT.getBytes(ISO_8859_1)));
        String[] texts = new String(bytes, ISO_8859_1).split("\f", FILES.size());
        for (int i = 0; i < texts.length; i++) {
            files.put("A.c4d/" + FILES.get(i), texts[i].getBytes(ISO_8859_1));
        }
        try {
            Contents contents = Contents.load(List.of("A.c4d"), files);
            if (!contents.hasErrors()) {
                run(contents.content());
            }
        } catch (ContentException refused) {
            assertThat(refused.getMessage()).startsWith("A.c4d");
        } catch (MatchAborted aborted) {
            assertThat(aborted.getCause()).isNull();
        }
    }

    private static void run(Content content) {
        World world = World.builder(content)
                .settings(Settings.DEFAULT.withStepsPerFrame(200_000))
                .start();
        Id id = content.definitions().get(0).id();
        world.play(
                List.of(Input.of(0, "CreateObject", null, id, "it"), Input.of(9, "Call", new ObjectName("it"), "Tick")),
                40);
    }
}
