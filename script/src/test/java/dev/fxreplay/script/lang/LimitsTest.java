package dev.fxreplay.script.lang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.fxreplay.script.check.Checker;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.MatchAborted;
import dev.fxreplay.sim.value.ScriptError;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LimitsTest {
    @Test
    void anEndlessLoopStopsTheMatchAtItsLine() {
        Program program = Scripts.link("#strict 2\nfunc Main() {\n  while (true) {}\n}");
        World world = World.builder(Scripts.content(program))
                .settings(Settings.DEFAULT.withStepsPerFrame(10_000))
                .start();

        MatchAborted aborted = catchThrowableOfType(MatchAborted.class, () -> Scripts.call(world, "Main"));

        assertThat(aborted.reason()).isEqualTo(MatchAborted.Reason.OVER_BUDGET);
        assertThat(program.sites().describe(aborted).toString()).startsWith("Script.c:3: error: a frame may take");
    }

    /** Main counts twice, since Java calls it. */
    @Test
    void callsNest512Deep() {
        String script = "#strict 2\nfunc Down(n) { if (n) Down(n - 1); return 1; } func Main() { return Down(%s); }";
        assertThat(Scripts.run(script.replace("%s", "509"))).isEqualTo("1");
        assertThat(Scripts.run(script.replace("%s", "510"))).isEqualTo("error");
    }

    /** Nothing here is hot enough to leave the JVM's interpreter, whose frames are the largest. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "func Main() { return Main(...); }",
                "func Main() { return GameCall(\"Main\", ...); }",
                "func Main() { return eval(\"Main(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)\"); }",
                "func Main() { Again(); } global func Again() { CreateObject(CRAT)->Again(...); }",
                "func Main() { AddEffect(\"A\", 0, 1); } global func FxAStart() { AddEffect(\"A\", 0, 1, 0, 0, 0, ...); }",
                "func Main() { var VARIABLES; Main(); }",
                "func Main() { return NESTED; } func Ten() { return Par(9); }"
            })
    void endlessRecursionIsAScriptErrorWithinOneMegabyteOfStack(String text) throws Exception {
        String variables =
                IntStream.range(0, 1000).mapToObj(i -> "v" + i + " = \"\"").collect(Collectors.joining(", "));
        String nested = "Ten(".repeat(200) + "Main()" + ")".repeat(200);
        World world = Scripts.start(Scripts.link(
                "#strict 2\n" + text.replace("VARIABLES", variables).replace("NESTED", nested)));

        FutureTask<String> run = new FutureTask<>(() -> Scripts.call(world, "Main"));
        new Thread(null, run, "script", 1 << 20).start();

        assertThat(run.get()).isEqualTo("error");
        assertThat(world.errors()).singleElement().matches(ScriptError::isOverBudget);
    }

    @Test
    void aDeeplyNestedFunctionCompilesAtTheGreatestCallDepth() throws Exception {
        String nested = "Sum(1, ".repeat(240) + "1" + ")".repeat(240);
        World world = Scripts.start(Scripts.link("#strict 2\nfunc Main() { return GameCall(\"Down\", 235); }"
                + "func Down(n) { if (n) return GameCall(\"Down\", n - 1); return Nested(); }"
                + "func Nested() { return " + nested + "; }"));

        FutureTask<String> run = new FutureTask<>(() -> Scripts.call(world, "Main"));
        new Thread(null, run, "script", 1 << 20).start();

        assertThat(run.get()).isEqualTo("241");
    }

    @Test
    void aFunctionBeyondTheSizeOfAJvmMethodIsNamed() {
        Program program = Scripts.link(
                "#strict 2\nstatic s;\nfunc Huge() {" + "s += 1;".repeat(10_000) + "}\nfunc Main() { return 7; }");
        World world = Scripts.start(program);

        assertThat(Checker.check(program).diagnostics())
                .singleElement()
                .asString()
                .startsWith("Script.c:3:6: error: the function Huge is too large");
        assertThat(Scripts.call(world, "Main")).isEqualTo("7");
        assertThatThrownBy(() -> Scripts.call(world, "Huge")).hasMessageContaining("Huge is too large");
    }

    @Test
    void anUnsupportedFunctionStopsTheMatchOnlyWhenReached() {
        Program program = Scripts.link("#strict 2\nfunc Main(dig) {\n  if (dig)\n    DigFree(1, 2);\n  return 1;\n}");
        World world = Scripts.start(program);
        assertThat(Scripts.call(world, "Main")).isEqualTo("1");

        MatchAborted aborted =
                catchThrowableOfType(MatchAborted.class, () -> world.globals().call(Scripts.CALL, "Main", true));

        assertThat(program.sites().describe(aborted).toString()).startsWith("Script.c:4: error: DigFree is an engine");
    }

    @Test
    void aStringCannotDoubleWithoutEnd() {
        assertThat(Scripts.run("#strict 2\nfunc Main() { var s = \"x\"; while (true) s ..= s; }"))
                .isEqualTo("error");
    }
}
