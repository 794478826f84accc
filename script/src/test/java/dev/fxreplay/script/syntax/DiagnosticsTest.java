package dev.fxreplay.script.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.script.lang.ScriptFuzzTarget;
import dev.fxreplay.script.lang.Scripts;
import dev.fxreplay.script.link.Linker;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.sim.value.Id;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosticsTest {
    private static List<Diagnostic> diagnosticsOf(String script) {
        return Scripts.link(script).diagnostics();
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void anErrorShowsFileLineColumnAndSourceLine(String lineBreak) {
        String script = String.join(lineBreak, "#strict 2", "func Main() {", "\tvar a = 1", "\treturn a;", "}");

        assertThat(diagnosticsOf(script)).singleElement().hasToString("""
                Script.c:3:11: error: expected ';', but found 'return'
                     var a = 1
                              ^""");
    }

    @Test
    void aNameMustResolveInEveryScriptThatItsFunctionIsCopiedTo() {
        Linker linker = new Linker(Natives.language())
                .addDefinition(Id.of("HEIR"), new Source("Heir.c", "#include BASE\nfunc Own() {}"))
                .addDefinition(Id.of("BASE"), new Source("Base.c", "func Sound() { Sound(); }\nfunc F() { Own(); }"))
                .addDefinition(
                        Id.of("MORE"), new Source("More.c", "#appendto BASE\n#include HELP\nfunc G() { Aid(); }"))
                .addDefinition(Id.of("HELP"), new Source("Help.c", "func Aid() {}"));

        assertThat(linker.link().diagnostics())
                .extracting(found -> found.file() + ": " + found.message().replaceFirst("; did you mean \\w+\\?", ""))
                .containsExactly("More.c: unknown function Aid (as part of HEIR)", "Base.c: unknown function Own");
    }

    @Test
    void parsingResumesAfterEachError() {
        List<Diagnostic> found = diagnosticsOf("""
                #strict 2
                func One() {
                  Two(1 2);
                  if (* 3) { Two(); } else { Two(); }
                  Two();
                func Two(a b) { return 1; }
                func Three() { One(); Two(); Four(); }
                """);

        assertThat(found).extracting(Diagnostic::line).containsExactly(3, 4, 6, 7);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    func F() { var count; return coutn; }  | unknown name coutn; did you mean count?
                    func F() { addeffect("A"); }           | unknown function addeffect; did you mean AddEffect?
                    func F() { this->Missing(); }          | unknown function Missing
                    func F() { return GetType; }           | GetType is a function: call it as GetType()
                    func F() { return FX_OK(); }           | FX_OK is a constant: leave out the brackets
                    func F() { return inherited(); }       | F overloads nothing; _inherited allows that
                    func F() { return nil; }               | nil needs #strict 3
                    func F() { return {a = 1}; }           | maps need #strict 3
                    func F() { return "open; }             | this string has no closing quote on its line
                    func F() { break; }                    | 'break' is outside any loop
                    func F() { if (1) { }                  | this '{' has no closing '}'
                    local x; global func F() { return x; } | a global function cannot use the local variable x
                    static const MANA = 1;                 | MANA cannot be the name of a constant: four capitals or digits are an id
                    static const A = B;                    | B is not a constant defined before
                    var x;                                 | 'var' belongs inside a function; outside, use 'static' or 'local'
                    """)
    void eachMistakeHasOneMessage(String script, String message) {
        assertThat(diagnosticsOf("#strict 2\n" + script))
                .extracting(Diagnostic::message)
                .containsExactly(message);
    }

    @Test
    void aNoBreakSpaceIsASpace() {
        assertThat(Scripts.run("#strict\nfunc Main() {\u00a0return\u00a01; }")).isEqualTo("1");
    }

    @Test
    void theStrictLevelGovernsTheWholeFile() {
        assertThat(Scripts.run("func Main() { return [0]; }\n#strict 3")).isEqualTo("[0]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(", "[", "{", "-", "!", "1+", "a=", "if(1)", "F(", "a?.a", "{a=", "a[0]."})
    void nestingBeyondTheLimitIsRefused(String opener) {
        assertThat(diagnosticsOf("#strict 3\nfunc F(a) {" + (opener + " ").repeat(50_000) + "}"))
                .anyMatch(Diagnostic::isError);
    }

    @Test
    void aLongElseIfChainIsNoNesting() {
        assertThat(Scripts.run("#strict 2\nfunc Main(n) {" + "if (n) return 1; else ".repeat(1000) + "return 2; }"))
                .isEqualTo("2");
    }

    @Test
    void aNameThatWentWithAReplacedDefinitionIsOnlyAWarning() {
        Linker linker = Scripts.linker()
                .addDefinition(Id.of("TOWR"), new Source("Old.c", "static towers; func Reload() {}"))
                .addDefinition(Id.of("AMMO"), new Source("Ammo.c", "func Hit() { towers->Reload(); }"))
                .addDefinition(Id.of("TOWR"), new Source("New.c", ""));

        assertThat(linker.link().diagnostics())
                .singleElement()
                .asString()
                .startsWith("Ammo.c:1:22: warning: unknown function Reload: it is in Old.c");
    }

    @Test
    void circularIncludesAreAnError() {
        Linker linker = Scripts.linker()
                .addDefinition(Id.of("AAAA"), new Source("A.c", "#include BBBB"))
                .addDefinition(Id.of("BBBB"), new Source("B.c", "#include AAAA"));

        assertThat(linker.link().diagnostics()).singleElement().asString().startsWith("B.c:1:10: error: this #include");
    }

    @Test
    void includesThatDoubleAtEachStepAreRefused() {
        Linker linker = Scripts.linker().addDefinition(Id.of("D100"), new Source("0.c", "func F() {}"));
        for (int i = 101; i < 160; i++) {
            linker.addDefinition(Id.of("D" + i), new Source(i + ".c", ("#include D" + (i - 1) + "\n").repeat(2)));
        }

        assertThat(linker.link().diagnostics()).singleElement().asString().contains("may copy at most");
    }

    @Test
    void everyPrefixOfAScriptSurvivesTheFuzzTarget() {
        String script = """
                #strict 3
                static const K = -1; static s;
                func &Main(int a, &b, ...) { [Text] for (var k, v in {x = [1, "a\\n"]}) s ..= v?[0]; return s; }
                \f#appendto *
                local n; global Old: return(Par(0) eq "");
                """;
        for (int end = 0; end <= script.length(); end++) {
            ScriptFuzzTarget.fuzzerTestOneInput(script.substring(0, end).getBytes(ISO_8859_1));
        }
    }
}
