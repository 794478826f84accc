package dev.fxreplay.script.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.launch.Datablocks;
import dev.fxreplay.sim.launch.Instance;
import dev.fxreplay.sim.launch.Spell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatablockFilesTest {
    private final List<Diagnostic> diagnostics = new ArrayList<>();

    private Datablocks read(String text) {
        return DatablockFiles.read(List.of(new Source("a.datablocks", text)), diagnostics);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "datablock afxZodiacData(Halo)\n{\n  size = \"$$ %%._size*1.5\";\n};",
                "datablock afxZodiacData(Halo)\r\n{\r\n  size = “$$ %%._size*1.5”;\r\n};\r\n",
                "/* a */ DATABLOCK afxzodiacdata (HALO) { // b\n\u00a0SIZE[0]=”$$%%._Size * (“” $= '' ? 1.5 : 0)” ; }"
            })
    void readsTheSameHoweverItIsTyped(String text) {
        Datablocks datablocks = read(text);
        World world = World.start(Content.of(datablocks));
        Spell spell = Spell.launch(datablocks.find("halo"), world.globals(), null, Map.of("_size", 3))
                .orElseThrow();

        assertThat(diagnostics).isEmpty();
        assertThat(Instance.of(spell.object().effects().at(0)).get("size")).isEqualTo(4.5);
    }

    @Test
    void parentsAndLaterDeclarationsAddUp() {
        Datablocks datablocks = read("""
                datablock afxZodiacData(Base) { a = 2 * 3; b = "0.5"; c = "$$ 1"; d = "$$ 2"; on = true; };
                datablock afxZodiacData(Child : Base) { a = -1; c = "$$"; tex[1] = "x \\"y\\""; };
                datablock afxZodiacData(Child) { e = "$$ 3"; d = "$$ 4"; };
                """);

        assertThat(datablocks.find("Base").fields()).hasToString("{[\"a\"] = 6, [\"b\"] = 0.5, [\"on\"] = 1}");
        assertThat(datablocks.find("Child").fields().get("a")).isEqualTo(-1);
        assertThat(datablocks.find("Child").fields().get("tex[1]")).isEqualTo("x \"y\"");
        assertThat(datablocks.find("Child").substitutedFields()).containsExactly("d", "e");
    }

    @Test
    void aFieldThatNamesADatablockCanOnlyBeKeptOrCleared() {
        Datablocks datablocks = read("""
                datablock ParticleData(Smoke);
                datablock afxProjectileData(Bolt) { trail = Smoke; trail = "$$ 'Other'"; };
                """);
        World world = World.start(Content.of(datablocks));
        Spell.launch(datablocks.find("Bolt"), world.globals(), null, Map.of());

        assertThat(world.errors()).singleElement().satisfies(error -> {
            assertThat(error).hasMessageContaining("can only be kept");
            assertThat(world.content().sourceMap().position(error.site())).hasToString("a.datablocks:2");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            datablock A(B) {|  r = 1|}; => 2:8: error: expected ';' after the value of r
            datablock A(B) {|  r = "$$ 1 + * 2";|}; => 2:15: error: expected a value, found '*'
            datablock A(B) {|  r = "open;|}; => 2:7: error: this string has no closing quote
            datablock A(B) {|  r = $$ 1;|}; => 2:7: error: a substitution is written in quotes
            datablock A(B) {|  r = getRandom(5);|}; => 2:7: error: a value that varies
            datablock A(B) {|  r = 1;| => 2:9: error: expected a field's name or '}' before the end
            datablock A(B : C) {}; => 1:17: error: no datablock named C
            datablock A(B);|datablock C(B); => 2:13: error: the class of B is A, not C
            |function f() {} => 2:1: error: expected 'datablock'
            /* open => 1:1: error: this comment has no end
            datablock afxEffectGroupData(G) {|  addEffect = Lost;|}; => 2: error: there is no datablock named Lost
            datablock afxEffectGroupData(G) {|  addEffect = G;|}; => 2: error: G contains itself: G -> G
            datablock afxEffectGroupData(G) {|  addEffect = "$$ 1";|}; => 2:16: error: addEffect cannot be substituted
            datablock afxEffectronData(S) {|  addLostEffect = S;|}; => 2:19: error: an afxEffectronData has no list
            |datablock afxEffectWrapperData(W) {}; => 2: error: the wrapper W needs an effect
            """)
    void saysWhereItIsWrong(String text, String error) {
        read(text.replace('|', '\n'));

        assertThat(diagnostics).singleElement().asString().startsWith("a.datablocks:" + error);
    }

    @Test
    void goesOnAfterAnError() {
        read("datablock A(One) { r = ; };\ndatablock A(Two) { r = 1; };\ndatablock A(Three) { = };");

        assertThat(diagnostics).extracting(Diagnostic::line).containsExactly(1, 3);
    }

    @Test
    void anyDamageGivesDiagnosticsAndNoException() throws IOException {
        String text =
                Files.readString(Path.of(System.getProperty("fxreplay.root"), "examples/launch/Spells.datablocks"));
        Random random = new Random(1);
        String signs = "\"“\\$%#(){};[]/*.e9 \n";
        for (int i = 0; i < 2000; i++) {
            StringBuilder damaged = new StringBuilder(text);
            damaged.setCharAt(random.nextInt(text.length()), signs.charAt(random.nextInt(signs.length())));
            read(i % 3 == 0 ? damaged.substring(0, random.nextInt(text.length())) : damaged.toString());
        }

        assertThat(diagnostics).hasSizeGreaterThan(1000).allMatch(diagnostic -> diagnostic.line() > 0);
    }
}
