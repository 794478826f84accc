package dev.fxreplay.script.lang;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.fxreplay.script.check.Checker;
import dev.fxreplay.script.link.Linker;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.link.ScriptFunction;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.MatchAborted;

/**
 * A Jazzer target: no text may make the parser, linker, checker, compiler or compiled code throw. The language page of
 * the docs has the command. Form feeds cut the text into the scenario script and those of two definitions.
 */
public final class ScriptFuzzTarget {
    private static final int STEPS = 100_000;

    private ScriptFuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String[] texts = new String(bytes, ISO_8859_1).split("\f", 3);
        Linker linker = Scripts.linker().addScenario(new Source("Script.c", texts[0]));
        for (int i = 1; i < texts.length; i++) {
            linker.addDefinition(Id.of(i == 1 ? "CRAT" : "HERO"), new Source(i + ".c", texts[i]));
        }
        Program program = (bytes.length % 2 == 0 ? linker : linker.withCoverage()).link();
        for (Diagnostic diagnostic : Checker.check(program).diagnostics()) {
            if (!diagnostic.toString().contains(diagnostic.message())) {
                throw new AssertionError("a diagnostic lost its message: " + diagnostic);
            }
        }
        program.functions().forEach(program.loader()::load);
        World world = World.builder(Scripts.content(program))
                .settings(Settings.DEFAULT.withStepsPerFrame(STEPS))
                .start();
        try {
            for (ScriptFunction function : program.scenario().ownFunctions()) {
                Scripts.call(world, function.name());
            }
            world.runTo(3);
        } catch (MatchAborted aborted) {
            if (aborted.reason() == MatchAborted.Reason.JAVA_EXCEPTION) {
                throw new AssertionError(aborted.getCause());
            }
        }
    }
}
