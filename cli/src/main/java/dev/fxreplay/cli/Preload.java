package dev.fxreplay.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.fxreplay.script.Contents;
import dev.fxreplay.sim.World;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Plays a tiny match on another core while the command line is parsed. Each takes a cold JVM about as long, and the
 * real match then finds the parser, the compiler and the kernel loaded.
 */
final class Preload extends Thread {
    private static final Set<String> COMMANDS = Set.of("run", "check", "verify");

    private static final Preload THREAD = new Preload();

    private static final String SCRIPT = """
            #strict 2
            static count;
            func Initialize() { for (var each in [1]) AddEffect("Tick", 0, each, 1); }
            global func FxTickTimer(target, number) { if (++count) EffectVar(0, target, number) = Format("%d", count); }
            """;

    private Preload() {
        super("preload");
        setDaemon(true);
    }

    /** The process's one preload, which is started if that command is the first to need it. */
    static synchronized Thread startFor(String command) {
        if (COMMANDS.contains(command) && THREAD.getState() == State.NEW) {
            THREAD.start();
        }
        return THREAD;
    }

    @Override
    public void run() {
        Contents contents = Contents.load(List.of("preload.c"), Map.of("preload.c", SCRIPT.getBytes(UTF_8)));
        World.builder(contents.content()).start().runTo(1);
    }
}
