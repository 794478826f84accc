package dev.fxreplay.script.links;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.script.syntax.Diagnostic;
import dev.fxreplay.script.syntax.Source;
import dev.fxreplay.sim.Content;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.links.Asset;
import dev.fxreplay.sim.links.AssetKind;
import dev.fxreplay.sim.links.Conditional;
import dev.fxreplay.sim.links.Counter;
import dev.fxreplay.sim.links.Events;
import dev.fxreplay.sim.links.Group;
import dev.fxreplay.sim.links.Link;
import dev.fxreplay.sim.links.Links;
import dev.fxreplay.sim.links.Message;
import dev.fxreplay.sim.links.Player;
import dev.fxreplay.sim.links.Scene;
import dev.fxreplay.sim.links.Timer;
import dev.fxreplay.sim.links.Trigger;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinkFilesTest {
    private static final Link GIFT =
            Link.of(Events.ENTER_PLAYER, Message.of(Events.GIVE_SHINY_OBJECTS, 5000), "SPONGEBOB");

    private final List<Diagnostic> diagnostics = new ArrayList<>();

    private Scene read(String text) {
        return LinkFiles.read(List.of(new Source("a.links", text)), diagnostics);
    }

    @ParameterizedTest
    @CsvSource({"big, 00 05 00 35 BD 70 97 E3 45 9C 40 00", "little, 05 00 35 00 E3 97 70 BD 00 40 9C 45"})
    void aRecordReadsAndWritesInBothByteOrders(String order, String start) {
        byte[] record = Arrays.copyOf(HexFormat.ofDelimiter(" ").parseHex(start), LinkRecords.RECORD_BYTES);

        assertThat(LinkRecords.read("table", record, LinkRecords.order(order))).containsExactly(GIFT);
        assertThat(LinkRecords.write(List.of(GIFT), LinkRecords.order(order))).isEqualTo(record);
    }

    @Test
    void theLastTwoWordsAreTheParameterAssetAndTheSenderCheck() {
        Link link = Link.of(1, Message.of(2).with("AB"), "x").onlyFrom("spongebob");

        assertThat(HexFormat.of().formatHex(LinkRecords.write(List.of(link), ByteOrder.BIG_ENDIAN)))
                .endsWith("00002185bd7097e3");
    }

    @Test
    void twoRecordsTakeAPlayerTo4900() {
        World world = World.start(Content.of(read("""
                player SPONGEBOB
                trigger shell circle=50,0,5
                  record big 00 05 00 35 BD 70 97 E3 45 9C 40 00 ...
                  record big 00060035 BD7097E3 C2C80000 ...
                """)));
        SimObject player = world.object("SPONGEBOB");
        Links.place(player, 50, 0);
        world.runTo(1);
        Links.place(player, 60, 0);
        world.runTo(2);

        assertThat(diagnostics).isEmpty();
        assertThat(player.get(Player.SHINY_OBJECTS)).isEqualTo(4900);
    }

    @Test
    void anyTableSurvivesTheTextFormBitForBit() {
        byte[] table = new byte[LinkRecords.MAX_BYTES];
        new Random(7).nextBytes(table);
        // An event that needs a name, without one.
        Arrays.fill(table, 0, LinkRecords.RECORD_BYTES, (byte) 0);
        ByteBuffer.wrap(table)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putChar(2, (char) Events.ADD_EFFECT)
                .putFloat(12, 0.1f);
        StringBuilder text = new StringBuilder("object owner\n");
        for (Link link : LinkRecords.read("table", table, ByteOrder.LITTLE_ENDIAN)) {
            text.append(LinkText.write(link, Scene.of())).append('\n');
        }
        Scene scene = read(text.toString());

        assertThat(diagnostics).noneMatch(Diagnostic::isError);
        assertThat(LinkRecords.write(scene.assets().get(0).links(), ByteOrder.LITTLE_ENDIAN))
                .isEqualTo(table);
    }

    @Test
    void writesNamesWhereItKnowsThem() {
        String line = "on Open from \"east lever\" send AddEffect(120, 0, -0.25) with Burn to hero";
        Scene scene = read("OBJECT hero // a\n  " + line + " # b\nobject “east lever”\nevent Open 1000");
        byte[] table = LinkRecords.write(scene.assets().get(0).links(), ByteOrder.BIG_ENDIAN);

        assertThat(diagnostics).isEmpty();
        assertThat(LinkText.write(
                        LinkRecords.read("table", table, ByteOrder.BIG_ENDIAN).get(0), scene))
                .isEqualTo(line);
    }

    @Test
    void readsEveryKindOfAsset() {
        Scene scene = read("""
                player p shiny=40 at=1,-2
                trigger t box=0,0,10,20 disabled
                group g mode=next members=p, t
                counter c count=-3
                timer w seconds=1.5 range=.25
                conditional i if counter of c != 0xFFFFFFFF
                conditional j if static.score == 3
                object o external
                """);

        assertThat(diagnostics).isEmpty();
        assertThat(scene.assets())
                .extracting(Asset::kind)
                .containsExactly(
                        new Player(40),
                        new Trigger.Box(0, 0, 10, 20),
                        Group.of(Group.Mode.NEXT, "p", "t"),
                        new Counter(-3),
                        new Timer(1.5f, 0.25f),
                        Conditional.of("counter", "c", Conditional.Operator.NOT_EQUAL, -1),
                        new Conditional("static.score", 0, Conditional.Operator.EQUAL, 3),
                        AssetKind.PLAIN);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            object a|  on Runn send Stop to a => 2:6: error: there is no event Runn
            object a|  on Run send Stop a => 2:20: error: expected 'to', found 'a'
            object a|  on Run send Stop(1,2,3,4,5) to a => 2:28: error: an event has at most 4 parameters
            object a|  on Run send AddEffect to a => 2:25: error: expected 'with' and the name of an effect
            object a|  on 70000 send Stop to a => 2: error: an event id is 0 to 65535
            object a|  on Run send Stop to b => 2:23: warning: no asset is named b
            object a|  record big 00 05 0G => 2:20: error: expected byte 2 of the record
            object a|  record big 00 05 => 2:19: error: expected byte 2 of the record, found the end
            object a|  record middle 00 => 2:10: error: expected a byte order
            on Run send Stop to a => 1: error: a link belongs to an asset
            object a|object A => 2: error: A has the same id as the asset a
            counter c count=40000|  on Run send Stop to c => 1: error: a counter holds -32768 to 32767
            counter c seconds=1 => 1:11: error: expected an option, found 'seconds'; write: counter NAME [count=N]
            timer t external => 1: error: something else spawns an external asset
            conditional c if mood of c > 1 => 1: warning: there is no variable mood
            event Open 18 => 1: error: event 18 is already named Run
            door d => 1:1: error: expected on, record
            """)
    void saysWhereItIsWrong(String text, String message) {
        read(text.replace('|', '\n'));

        assertThat(diagnostics).singleElement().asString().startsWith("a.links:" + message);
    }

    @Test
    void refusesLinkNumber256AndTornTables() {
        read("object a\n" + "on Run send Stop to a\n".repeat(256));

        assertThat(diagnostics)
                .singleElement()
                .asString()
                .startsWith("a.links:257: error: an asset has at most 255 links");
        assertThatThrownBy(() -> LinkRecords.read("t.bin", new byte[70], ByteOrder.BIG_ENDIAN))
                .hasMessage("t.bin: at byte 64: the last record has 6 of its 32 bytes");
        assertThatThrownBy(() -> LinkRecords.read("t.bin", new byte[256 * 32], ByteOrder.BIG_ENDIAN))
                .hasMessageContaining("at byte 8160");
    }

    @Test
    void anyDamageGivesDiagnosticsAndNoException() throws IOException {
        String text = Files.readString(Path.of(System.getProperty("fxreplay.root"), "examples/links/Vault.links"));
        Random random = new Random(1);
        String signs = "\"“#=(),.-e9x \n";
        for (int i = 0; i < 1000; i++) {
            StringBuilder damaged = new StringBuilder(text);
            damaged.setCharAt(random.nextInt(text.length()), signs.charAt(random.nextInt(signs.length())));
            read(damaged.toString());
        }

        assertThat(diagnostics).hasSizeGreaterThan(500).allMatch(diagnostic -> diagnostic.line() > 0);
    }
}
