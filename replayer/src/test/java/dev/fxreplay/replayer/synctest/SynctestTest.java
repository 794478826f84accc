package dev.fxreplay.replayer.synctest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.replayer.report.Cause;
import dev.fxreplay.sim.BuiltIn;
import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import dev.fxreplay.sim.value.ObjectName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SynctestTest {
    private static final Set<Check> IN_PROCESS = EnumSet.of(Check.RERUN, Check.ROLLBACK, Check.RESUME);
    private static final List<Input> INPUTS =
            List.of(Input.of(4, BuiltIn.DO_ENERGY.command(), new ObjectName("knight1"), -500));

    private static Findings run(Class<? extends ContentPack> pack, Set<Check> checks) throws Exception {
        return Synctest.of(pack).checks(checks).run(Settings.DEFAULT.withSeed(5), INPUTS, 12);
    }

    private static void assertCaught(Findings findings, Check check, Cause cause, int frame) {
        assertThat(findings.passed()).as(findings.text()).isFalse();
        assertThat(findings.failure().check()).as(findings.text()).isEqualTo(check);
        assertThat(findings.failure().report().cause()).isEqualTo(cause);
        assertThat(findings.failure().report().divergence().frame()).isEqualTo(frame);
        assertThat(findings.text()).contains("Curse.Timer", "knight");
    }

    @Test
    void passesContentThatKeepsItsStateInTheSimulator() throws Exception {
        Findings findings = Synctest.of(Faulty.Sound.class).run(Settings.DEFAULT, INPUTS, 12);

        assertThat(findings.passed()).as(findings.text()).isTrue();
        assertThat(findings.text()).contains("frames 0 to 12");
    }

    @Test
    void catchesTheClock() throws Exception {
        assertCaught(run(Faulty.Clock.class, EnumSet.allOf(Check.class)), Check.FRESH_JVM, Cause.LOCAL_DATA, 3);
    }

    @Test
    void catchesTheDefaultLocale() throws Exception {
        Findings findings = run(Faulty.DefaultLocale.class, Set.of(Check.LOCALE));

        assertCaught(findings, Check.LOCALE, Cause.LOCAL_DATA, 3);
        assertThat(findings.text()).contains("FIRE", "F\u0130RE");
    }

    @Test
    void catchesIdentityHashesAndDoesNotBlameTheLocaleForThem() throws Exception {
        Findings findings = run(Faulty.HashOrder.class, Set.of(Check.LOCALE, Check.IDENTITY_HASHES));

        assertCaught(findings, Check.IDENTITY_HASHES, Cause.LOCAL_DATA, 3);
    }

    @Test
    void catchesAStaticThatOutlastsTheMatch() throws Exception {
        assertCaught(run(Faulty.StaticCounter.class, IN_PROCESS), Check.RERUN, Cause.LEFTOVER_STATE, 3);
    }

    @Test
    void catchesAJavaFieldThatARestoreDoesNotTakeBack() throws Exception {
        Findings findings = run(Faulty.FieldCounter.class, IN_PROCESS);

        assertCaught(findings, Check.ROLLBACK, Cause.INCOMPLETE_SNAPSHOT, 3);
        assertThat(findings.json().get("checks").findValuesAsText("status"))
                .containsExactly("passed", "failed", "not run");
    }

    @Test
    void catchesAJavaFieldThatOnlyALateJoinerWouldMiss() throws Exception {
        assertCaught(run(Faulty.RememberedInAField.class, IN_PROCESS), Check.RESUME, Cause.INCOMPLETE_SNAPSHOT, 3);
    }

    @Test
    void catchesAStaticThatOnlyALateJoinerWouldMiss() throws Exception {
        assertCaught(run(Faulty.RememberedInAStatic.class, IN_PROCESS), Check.RESUME, Cause.INCOMPLETE_SNAPSHOT, 9);
    }

    @ParameterizedTest
    @ValueSource(ints = {32, 33, 1024, 1025, 1057, 1100})
    void resumesEveryFrameOfALongMatch(int frame) throws Exception {
        List<Input> inputs = List.of(Input.of(frame - 1, "Remember", null), Input.of(frame, "Recall", null));

        Findings findings =
                Synctest.of(Memory.class).checks(Set.of(Check.RESUME)).run(Settings.DEFAULT, inputs, 1100);

        assertThat(findings.failure().report().divergence().frame()).isEqualTo(frame);
    }

    static final class Memory implements ContentPack {
        private int remembered;

        @Override
        public void addTo(Content.Builder content) {
            content.add(new Command("Remember", (target, args) -> remembered = 7));
            content.add(new Command("Recall", (target, args) -> remembered));
        }
    }

    @Test
    void anAbortedMatchDoesNotPass() throws Exception {
        Findings findings = run(Faulty.Throwing.class, IN_PROCESS);

        assertThat(findings.failure()).isNull();
        assertThat(findings.passed()).isFalse();
        assertThat(findings.text()).contains("frame 3", "out of mana");
    }

    @Test
    void passesAScriptUpToItsGameOver(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("dice.c"), """
                #strict 2
                static rolls;
                func Initialize() { rolls = []; AddEffect("Dice", 0, 1, 2); }
                global func FxDiceTimer(target, number, age) {
                  rolls[GetLength(rolls)] = Random(6);
                  if (age == 30) GameOver();
                }
                """);

        Findings findings = Synctest.of(List.of(script)).checks(IN_PROCESS).run(Settings.DEFAULT, List.of(), 1000);

        assertThat(findings.passed()).as(findings.text()).isTrue();
        assertThat(findings.lastFrame()).isEqualTo(30);
    }
}
