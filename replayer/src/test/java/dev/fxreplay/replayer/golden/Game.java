package dev.fxreplay.replayer.golden;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.sim.event.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A script and a folder of its goldens. In each, an input of frame 2 adds one effect. */
final class Game {
    static final String SCRIPT = """
            #strict 2
            static mana, heat;
            global func FxDrainStart() { mana = 100; }
            global func FxDrainTimer() { mana -= 3; }
            global func FxDrainStop() { Log("drained"); }
            global func FxDrainInfo() { return "draining"; }
            global func FxGlowTimer() { heat += 5; }
            global func FxChillTimer() { heat -= 5; }
            """;

    final Path script;
    final Path goldens;

    Game(Path folder) throws IOException {
        goldens = Files.createDirectories(folder.resolve("goldens"));
        script = Files.writeString(folder.resolve("spells.c"), SCRIPT);
    }

    MatchRecorder recorder() {
        return MatchRecorder.of(MatchContent.load(script));
    }

    Path record(String name, String effect, int interval) {
        recorder().record(goldens.resolve(name), List.of(adding(2, effect, interval)), 30);
        return goldens.resolve(name);
    }

    static Input adding(int frame, String effect, int interval) {
        return Input.of(frame, "AddEffect", null, effect, 10, interval);
    }

    void change(String from, String to) throws IOException {
        Files.writeString(script, Files.readString(script).replace(from, to));
    }
}
