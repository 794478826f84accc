package dev.fxreplay.script.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.script.link.Linker;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.Output;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompiledCodeTest {
    private static final String PULSE = """
            #strict 2
            static total;
            func Main() { for (var i = 1; i < 9; i++) AddEffect("Pulse", CreateObject(CRAT), 100 + i, i); }
            global func FxPulseTimer(target, number, age) {
              if (age % 3 == 0 && number)
                total += eval(Format("Twice(%d)", age));
              else
                EffectVar(0, target, number)++;
            }
            global func Twice(n) { return 2 * n; }
            """;

    @Test
    void worldsOnSeveralThreadsShareOneProgram() {
        long alone = play(World.start(Scripts.content(Scripts.link(PULSE))));
        Content shared = Scripts.content(Scripts.link(PULSE));

        assertThat(IntStream.range(0, 8).parallel().mapToLong(i -> play(World.start(shared))))
                .containsOnly(alone);
    }

    @Test
    void coverageReportsBranchesAndChangesNoEvent() {
        Set<Integer> branches = new HashSet<>();
        Output listener = new Output() {
            @Override
            public void log(String line) {}

            @Override
            public void branch(int number) {
                branches.add(number);
            }
        };
        long plain = play(World.builder(Scripts.content(Scripts.link(PULSE)))
                .output(listener)
                .start());
        assertThat(branches).isEmpty();

        Linker linker = Scripts.linker().withCoverage().addScenario(new Source("Script.c", PULSE));
        long covered = play(
                World.builder(Scripts.content(linker.link())).output(listener).start());

        assertThat(covered).isEqualTo(plain);
        // Three functions, a loop body, both sides of the if, and the right side of &&.
        assertThat(branches).hasSize(7);
    }

    private static long play(World world) {
        Scripts.call(world, "Main");
        world.runTo(50);
        assertThat(world.errors()).isEmpty();
        return world.chainHash();
    }

    @Test
    void aWriteAfterACallKnowsItsOwnLine() {
        List<Event> events = eventsOf("""
                #strict 2
                static a, b;
                func Other() {
                  b = 1;
                  return 2;
                }
                func Main() {
                  a = Other();
                }
                """);

        assertThat(events)
                .filteredOn(event -> event.kind() == EventKind.WRITE && event.position() != null)
                .extracting(event ->
                        event.position().function() + ":" + event.position().line())
                .containsExactly("Other:4", "Main:8");
    }

    private static List<Event> eventsOf(String script) {
        List<Event> events = new ArrayList<>();
        World world = World.builder(Scripts.content(Scripts.link(script)))
                .onEvent(events::add)
                .start();
        Scripts.call(world, "Main");
        world.step();
        return events;
    }

    /** A copy of the array would cost 25,000 steps each time round. */
    @Test
    void lendingPushingAndPoppingCopyNoArray() {
        Program program = Scripts.link("""
                #strict 2
                static stack;
                func Top(list) { return list[GetLength(list) - 1]; }
                func Main() {
                  var own = CreateArray(100000);
                  stack = CreateArray(100000);
                  for (var i = 0; i < 1000; i++) {
                    own[] = i;
                    stack ..= [Top(own), 0];
                    SetLength(stack, GetLength(stack) - 1);
                    for (var first in own) break;
                  }
                  return [Top(stack), GetLength(stack)];
                }
                """);
        World world = World.builder(Scripts.content(program))
                .settings(Settings.DEFAULT.withStepsPerFrame(1_000_000))
                .start();

        assertThat(Scripts.call(world, "Main")).isEqualTo("[999, 101000]");
    }

    @Test
    void includedFunctionsResolveInTheScriptThatIncludesThem() {
        Program program = Scripts.linker()
                .addDefinition(
                        Id.of("BASE"),
                        new Source("Base.c", "#strict 2\nlocal n; func Get() { return Step() + ++n; } func Step() {}"))
                .addDefinition(
                        Id.of("HEIR"), new Source("Heir.c", "#strict 2\n#include BASE\nfunc Step() { return 10; }"))
                .addSystem(new Source("Patch.c", "#strict 2\n#appendto BASE\nfunc Get() { return 2 * inherited(); }"))
                .addScenario(new Source("Script.c", """
                        #strict 2
                        func Main() {
                          var heir = CreateObject(HEIR);
                          return [CreateObject(BASE)->Get(), heir->Get(), heir->Get()];
                        }
                        """))
                .link();

        assertThat(program.diagnostics()).isEmpty();
        assertThat(Scripts.call(Scripts.start(program), "Main")).isEqualTo("[2, 22, 24]");
    }
}
