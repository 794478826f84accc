package dev.fxreplay.script.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fxreplay.script.Contents;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackTest {
    @TempDir
    Path folder;

    private Path write(String path, String text) throws IOException {
        return write(path, text.getBytes(UTF_8));
    }

    private Path write(String path, byte[] bytes) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.write(folder.resolve(path), bytes);
    }

    private Pack read(String... paths) {
        return Pack.read(
                Stream.of(paths).map(path -> Entry.onDisk(folder.resolve(path))).toList(), Set.of(".data"));
    }

    private static List<String> texts(Pack pack) {
        return pack.scripts().stream().map(script -> script.source().text()).toList();
    }

    private static String core(String id) {
        return "[DefCore]\nid=" + id + "\n";
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "windows-1252,false", "UTF-16LE,true", "UTF-16BE,true"})
    void aFileIsTheSameHoweverItWasSaved(String charset, boolean mark) {
        TextFile clean = new TextFile("a.c", "Größe\n5 €\n");
        for (String end : List.of("\n", "\r\n", "\r")) {
            String saved = (mark ? "\uFEFF" : "") + clean.text().replace("\n", end);
            TextFile read = TextFile.decode("a.c", saved.getBytes(Charset.forName(charset)));
            assertThat(read).isEqualTo(clean);
            assertThat(read.fingerprint()).isEqualTo(clean.fingerprint());
        }
        assertThat(new TextFile("a.c", "Grösse").fingerprint()).isNotEqualTo(clean.fingerprint());
    }

    @Test
    void bytesThatAreNotUtf8AreWindows1252() {
        for (String text : List.of("", "\n\n", "ÿ", "Grüße\t\n", "5 € für\n\nÃ", "Ã¤ Ã")) {
            byte[] saved = text.replace("\n", "\r\n").getBytes(Charset.forName("windows-1252"));
            assertThat(TextFile.decode("a.c", saved).text()).isEqualTo(text);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFolderLoadsThoughItsNameIsNotInTheSystemsEncoding() throws IOException {
        // Only a URI can spell such a name.
        Path latin1 = Path.of(URI.create(folder.toUri() + "Pack.c4d/Tiere.c4d/B%E4r.c4d"));
        Files.writeString(Files.createDirectories(latin1).resolve("DefCore.txt"), core("BEAR"));

        assertThat(read("Pack.c4d").definitions())
                .extracting(DefinitionFolder::id)
                .containsExactly("BEAR");
    }

    @Test
    void aPackLoadsFromAnotherFileSystem() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(folder.resolve("packs.zip"), Map.of("create", "true"))) {
            Path pack = Files.createDirectories(zip.getPath("/Hero.c4d"));
            Files.writeString(pack.resolve("DefCore.txt"), core("HERO"));

            assertThat(Pack.read(List.of(Entry.onDisk(pack)), Set.of()).definitions())
                    .extracting(DefinitionFolder::id)
                    .containsExactly("HERO");
        }
    }

    @Test
    void scriptsLoadInTheGamesOrderWhateverTheLetterCase() throws IOException {
        write("My Pack.C4D/SYSTEM.C4G/b.C", "system b");
        write("My Pack.C4D/SYSTEM.C4G/A.c", "system a");
        write("My Pack.C4D/SYSTEM.C4G/._A.c", "hidden");
        List<String> expected = new ArrayList<>();
        for (int i = 10; i < 30; i++) {
            write("My Pack.C4D/d" + i + ".c4D/DEFCORE.TXT", core("ID" + i));
            write("My Pack.C4D/d" + i + ".c4D/script.C", "definition " + i);
            expected.add("definition " + i);
        }
        write("Duel.c4s/Script.c", "scenario");
        write("Duel.c4s/Own.c4d/DefCore.txt", core("ID10"));
        write("Duel.c4s/Own.c4d/Script.c", "overload");
        write("Duel.c4s/spells.data", "data");

        expected.addAll(List.of("system a", "system b", "overload", "scenario"));

        Pack pack = read("My Pack.C4D", "Duel.c4s");

        assertThat(texts(pack)).isEqualTo(expected);
        assertThat(pack.definitions()).hasSize(20);
        assertThat(pack.definitions().get(0).script().text()).isEqualTo("overload");
        assertThat(pack.dataFiles()).extracting(TextFile::text).containsExactly("data");
    }

    @Test
    void namesAndStringTablesAreEnglish() throws IOException {
        write("A.c4d/DefCore.txt", " [defcore]\n//id=NOPE\nID = ABCD\nName=Fels\nname=Second\n");
        write("A.c4d/Names.txt", "DE:Stein\r\nUS:Rock ");
        write("A.c4d/StringTblDE.txt", "Hi=Hallo");
        write("A.c4d/StringTblUS.txt", "Hi=a=b\nHi=later");
        write("A.c4d/Script.c", "$Hi$ $Unknown$ costs 5$");

        Pack pack = read("A.c4d");

        assertThat(pack.definitions().get(0).id()).isEqualTo("ABCD");
        assertThat(pack.definitions().get(0).name()).isEqualTo("Rock");
        assertThat(pack.definitions().get(0).core().text("Name")).isEqualTo("Fels");
        assertThat(texts(pack)).containsExactly("a=b $Unknown$ costs 5$");
    }

    private static byte[] packedSample() {
        byte[] inner = Groups.group(
                Map.of("DefCore.txt", core("ROCK"), "Graphics.png", "x".repeat(5000), "Script.c", "größer"));
        return Groups.compress(Groups.group(Map.of("Rock.c4d", inner, "Title.txt", "unused")));
    }

    @Test
    void theFilesThatWereUsedLoadAgainFromMemory() throws IOException {
        write("Packed.c4d", packedSample());
        write("lone.c", "lone");
        Pack pack = read("Packed.c4d", "lone.c");
        Map<String, byte[]> files = new HashMap<>();
        pack.files().forEach(file -> files.put(file.path(), file.bytes()));
        List<String> roots = Stream.of("Packed.c4d", "lone.c")
                .map(name -> Entry.onDisk(folder.resolve(name)).path())
                .toList();

        Pack again = Pack.read(Entry.inMemory(roots, files), Set.of());

        assertThat(texts(pack)).containsExactly("größer", "lone");
        assertThat(pack.files()).hasSize(3).isEqualTo(again.files());
        assertThat(again.scripts()).isEqualTo(pack.scripts());
    }

    @Test
    void aDamagedGroupIsRefused() throws IOException {
        byte[] whole = packedSample();
        for (int length = 0; length < whole.length; length++) {
            write("Cut.c4d", Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> read("Cut.c4d"))
                    .isInstanceOf(ContentException.class)
                    .hasMessageContaining("Cut.c4d: ");
        }
        whole[whole.length - 6] ^= 1;
        write("Flipped.c4d", whole);
        assertThatThrownBy(() -> read("Flipped.c4d")).hasMessageContaining("cannot be read");
    }

    @Test
    void badArgumentsAreNamed() throws IOException {
        write("notes.txt", "");
        write("Empty.c4d/Title.txt", "");
        write("Bad.c4d/DefCore.txt", "[DefCore]\nName=Bad\nid=hero\n");
        write("huge.c", new byte[TextFile.MAX_BYTES + 1]);
        write("Deep.c4d/" + "a.c4d/".repeat(40) + "Title.txt", "");

        assertThatThrownBy(() -> read("gone.c")).hasMessageEndingWith("gone.c: no such file or folder");
        assertThatThrownBy(() -> read("notes.txt")).hasMessageContaining("must end in .c, .c4d");
        assertThatThrownBy(() -> read("Empty.c4d")).hasMessageContaining("holds no scripts");
        assertThatThrownBy(() -> read("Bad.c4d")).hasMessageContaining("DefCore.txt:3: a definition needs an id");
        assertThatThrownBy(() -> read("huge.c")).hasMessageContaining("limit of 16 MiB");
        assertThatThrownBy(() -> read("Deep.c4d")).hasMessageContaining("limit of 32");
    }

    @Test
    void aRecordingCannotCarryJavaCode() {
        assertThatThrownBy(() -> Contents.load(List.of("a.jar"), Map.of("a.jar", new byte[1])))
                .hasMessageContaining("never loaded");
    }

    @Test
    void theFuzzTargetsRun() {
        GroupFuzzTarget.fuzzerTestOneInput(packedSample());
        DefinitionFuzzTarget.fuzzerTestOneInput(
                (core("ABCD") + "Timer=-1\nTimerCall=Tick\f[Action]\nName=A\nDelay=1\nStep=0\nLength=-3")
                        .getBytes(UTF_8));
    }
}
