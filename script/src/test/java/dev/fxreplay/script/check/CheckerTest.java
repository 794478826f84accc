package dev.fxreplay.script.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.fxreplay.script.check.CheckReport.Unsupported;
import dev.fxreplay.script.lang.Scripts;
import dev.fxreplay.script.link.Program;
import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.value.Id;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckerTest {
    private static List<String> warningsOf(String script) {
        return Checker.check(Scripts.link("#strict 2\n" + script)).diagnostics().stream()
                .map(Diagnostic::message)
                .toList();
    }

    @Test
    void listsEachEffectWithItsCallbacksAndWhatItCannotDo() {
        Program program = Scripts.linker()
                .addDefinition(Id.of("BOMB"), new Source("Bomb.c", "#strict 2\nfunc Trigger() { Explode(); }"))
                .addScenario(new Source("Script.c", """
                        #strict 2
                        global func FxMoleStart(t, n) { EffectCall(t, n, "Burrow"); }
                        global func FxMoleBurrow(t) { Dig(); t->~Trigger(); }
                        global func Dig() { eval("DigFree()"); }
                        global func FxCalmTimer() {}
                        """))
                .link();

        CheckReport report = Checker.check(program);

        assertThat(report.errorCount()).isZero();
        assertThat(report.effects())
                .extracting(CheckReport.EffectSummary::name, CheckReport.EffectSummary::callbacks)
                .containsExactly(tuple("Calm", List.of("Timer")), tuple("Mole", List.of("Start", "Burrow")));
        assertThat(report.effects().get(1).unsupported())
                .extracting(Unsupported::function, Unsupported::via, Unsupported::dependsOnTarget)
                .containsExactly(
                        tuple("DigFree", List.of("FxMoleBurrow", "Dig"), false),
                        tuple("Explode", List.of("FxMoleBurrow", "BOMB::Trigger"), true));
        assertThat(report.text()).endsWith("0 errors, 1 warning, 2 effects, 1 fully supported\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            FxHasteTimr    | nothing calls FxHasteTimr; did you mean FxHasteTimer?
            FxHastetimer   | nothing calls FxHastetimer; did you mean FxHasteTimer?
            fxHasteStop    | nothing calls fxHasteStop; did you mean FxHasteStop?
            FxHsateTimer   | nothing calls FxHsateTimer; did you mean FxHasteTimer?
            FxHasteRemove  | nothing calls FxHasteRemove: Remove is none of
            """)
    void warnsOfAMisspeltCallback(String name, String warning) {
        assertThat(warningsOf("func F() { AddEffect(\"Haste\", 0, 100); }"
                        + "global func FxHasteStart() {} global func " + name + "() {}"))
                .singleElement()
                .asString()
                .startsWith(warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Glow        | 0   | an effect with priority 0 is never added
            Glow        | 400 | 20 to 350
            Glow        | -5  | 20 to 350
            IntGlow     | 100 | 1 for internal effects
            HastePSpell | 130 | 150 to 180
            SlowNSpell  | 160 | 120 to 150
            SeeUSpell   | 30  | 50 or more
            SpellOfAir  | 100 | at the end of a name
            FireWard    | 100 | Extinguish removes it
            BanAir      | 200 | has no Effect callback
            """)
    void warnsOfNamesAndPrioritiesThatBreakTheManualsTables(String name, int priority, String warning) {
        assertThat(warningsOf(added(name, priority))).singleElement().asString().contains(warning);
    }

    @ParameterizedTest
    @CsvSource({"Glow, 1", "Bandage, 100", "IntGlow, 1", "HastePSpell, 160", "HastePSpell, 80", "SlowNSpell, 130"})
    void acceptsWhatTheManualAllows(String name, int priority) {
        assertThat(warningsOf(added(name, priority))).isEmpty();
    }

    private static String added(String name, int priority) {
        return "func F() { AddEffect(\"" + name + "\", 0, " + priority + "); } global func Fx" + name + "Stop() {}";
    }

    @Test
    void warnsOfAnEffectWithoutCallbacksInReach() {
        assertThat(warningsOf("func F() { AddEffect(\"Ghost\", 0, 100); }"))
                .containsExactly("the effect Ghost has no callbacks anywhere");
        assertThat(warningsOf("func F() { AddEffect(\"Ghost\", 0, 100); } func FxGhostStart() {}"))
                .containsExactly("the callbacks of Ghost are not global, so they need a command target or id here");
        assertThat(warningsOf("func F() { if (!GetEffect(\"IntMark\")) AddEffect(\"IntMark\", 0, 1); }"))
                .isEmpty();
    }
}
