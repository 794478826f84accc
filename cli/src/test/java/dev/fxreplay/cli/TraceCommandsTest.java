package dev.fxreplay.cli;

import static dev.fxreplay.cli.Outcome.run;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.recorder.schema.trace.Line;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceCommandsTest {
    private static final Path DUEL = Outcome.EXAMPLES.resolve("duel");
    private static final String HEADER =
            "{\"kind\":\"header\",\"format\":1,\"holds\":[\"calls\",\"callbacks\",\"results\"]}\n";
    private static final String SMALL = HEADER + """
            {"frame":2,"kind":"call","name":"AddEffect","object":1,"args":["Glück",100,0]}
            {"kind":"return","value":1}
            {"frame":4,"kind":"end"}
            """;

    @TempDir
    Path folder;

    private Path duel(String... options) {
        Path recording = folder.resolve("duel.fxr");
        run(
                        "run",
                        DUEL.resolve("Knight.c4d"),
                        DUEL.resolve("spells.c"),
                        "--match",
                        DUEL.resolve("duel.match"),
                        "--record",
                        recording,
                        List.of(options))
                .expect(0);
        return recording;
    }

    /** The trace, imported and exported again. */
    private String normalized(byte[] trace) throws IOException {
        Path recording = folder.resolve("normal.fxr");
        run("import", Files.write(folder.resolve("given.jsonl"), trace), recording, "--force")
                .expect(0);
        return run("export", recording).expect(0).out();
    }

    @ParameterizedTest
    @CsvSource({"full, t.jsonl", "full, t.pb", "compact, t.jsonl", "compact, t.pb"})
    void aRecordingComesBackByteForByte(String detail, String name) {
        Path original = duel("--detail", detail);
        Path back = folder.resolve("back.fxr");
        run("export", original, folder.resolve(name)).expect(0);
        run("import", folder.resolve(name), back).expect(0);

        assertThat(back).hasSameBinaryContentAs(original);
        run("verify", back).expect(0);
    }

    @Test
    void everyKindOfValueAndASnapshotSurviveBothForms() throws IOException {
        String trace = """
                {"kind":"header","format":1,"holds":["writes"],"rules":"manual","steps_per_frame":9}
                {"kind":"state","fields":{"a":1,"b":[2]}}
                {"frame":6,"kind":"snapshot","state_hash":"0000000000000001","chain_hash":"ffffffffffffffff"}
                {"frame":7,"kind":"write","name":"x","args":[0],"value":[null,true,-2147483648,"\\uD800\\u00FC\\n",\
                {"real":-0.0},{"real":"NaN"},{"id":"HERO"},{"object":3},{"map":[[1,[]],["k",{"map":[]}]]}],"initial":5}
                {"frame":9,"kind":"end","message":"why","reason":"desync"}
                """;
        assertThat(normalized(trace.getBytes(UTF_8))).isEqualTo(trace);

        run("export", folder.resolve("given.jsonl"), folder.resolve("t.pb")).expect(0);
        assertThat(run("export", folder.resolve("t.pb")).out()).isEqualTo(trace);
    }

    @Test
    void stockGeneratedCodeReadsTheDelimitedForm() throws IOException {
        Path trace = folder.resolve("t.pb");
        run("export", duel(), trace).expect(0);
        try (InputStream in = Files.newInputStream(trace)) {
            assertThat(Line.parseDelimitedFrom(in).getSeed()).isEqualTo(7);
        }
        byte[] bytes = Files.readAllBytes(trace);
        Files.write(trace, Arrays.copyOf(bytes, bytes.length - 2));

        assertThat(run("import", trace, folder.resolve("cut.fxr")).expect(2).err())
                .contains("t.pb: message ");
    }

    @Test
    void aTimerThatIsMissedAfterIdleFramesBreaksARule() throws IOException {
        Path trace = Files.writeString(folder.resolve("t.jsonl"), """
                {"kind":"header","format":1,"holds":["inputs","calls","callbacks","results"]}
                {"frame":1,"kind":"input","name":"AddEffect","object":1,"args":["Poison",100,500]}
                {"kind":"return","value":1}
                {"frame":500,"kind":"callback","name":"Timer","object":1,"effect":1,"effect_name":"Poison","args":[500]}
                {"kind":"return","value":0}
                {"frame":1200,"kind":"end"}
                """);

        assertThat(run("conform", trace).expect(1).out())
                .contains("frame 1000, object #1: expected Poison.Timer(1000)");
    }

    @Test
    void aDelimitedLineWithAFieldOfAnotherKindIsRefused() throws IOException {
        Path trace = folder.resolve("t.pb");
        try (OutputStream out = Files.newOutputStream(trace)) {
            Line.newBuilder()
                    .setKind(Line.Kind.KIND_HEADER)
                    .setFormat(1)
                    .setName("x")
                    .build()
                    .writeDelimitedTo(out);
        }

        run("import", trace, folder.resolve("t.fxr"))
                .assertFails(2, "\"name\" does not belong in a line of the kind header");
    }

    @Test
    void realsThatAreNotFiniteNeedNoQuotes() throws IOException {
        String trace = SMALL.replace("100,0]", "100,0,{\"real\":NaN},{\"real\":-Infinity},Infinity]");

        assertThat(normalized(trace.getBytes(UTF_8)))
                .contains("{\"real\":\"NaN\"},{\"real\":\"-Infinity\"},{\"real\":\"Infinity\"}]");

        Path withNull = Files.writeString(folder.resolve("t.jsonl"), trace.replace("NaN", "null"));
        run("import", withNull, folder.resolve("t.fxr")).assertFails(2, "t.jsonl:2", "must be a real number, not null");
    }

    @Test
    void aNarrowedExportDeclaresWhatItHoldsAndStillConforms() {
        Path trace = folder.resolve("t.jsonl");
        run("export", duel(), trace, "--only", "calls,callbacks,results").expect(0);

        assertThat(trace)
                .content()
                .contains("\"holds\":[\"inputs\",\"calls\",\"callbacks\",\"results\"]")
                .doesNotContain("\"write\"");
        run("conform", trace).expect(0);
        run("conform", trace, "--content", DUEL.resolve("Knight.c4d"), "--content", DUEL.resolve("spells.c"))
                .expect(0);
        assertThat(run("export", folder.resolve("duel.fxr"), trace).expect(2).err())
                .contains("--force");
    }

    @Test
    void diffComparesOnlyWhatBothDeclare() {
        Path whole = duel();
        Path part = folder.resolve("part.fxr");
        run("export", whole, folder.resolve("t.pb"), "--only", "calls,callbacks,writes", "--names", "Do*,Timer,var?")
                .expect(0);
        run("import", folder.resolve("t.pb"), part).expect(0);

        run("diff", whole, part).expect(0);
        run("verify", part).expect(0);
    }

    @Test
    void howTheFileWasSavedChangesNothing() throws IOException {
        String reordered = """
                {"holds":["results","callbacks","calls"],"format":1,"kind":"HEADER"}
                { "args": ["Glück", 100, 0], "object": 1, "name": "AddEffect", "kind": "call", "frame": 2 }
                {"value":1,"kind":"return"}
                {"kind":"end","frame":4}\
                """;
        String expected = normalized(SMALL.getBytes(UTF_8));

        for (byte[] variant : List.of(
                SMALL.replace("\n", "\r\n").getBytes(UTF_8),
                SMALL.replace("\n", "\r").getBytes(UTF_8),
                ("\uFEFF" + SMALL).getBytes(UTF_8),
                ("\uFEFF" + SMALL).getBytes(UTF_16LE),
                ("\n" + SMALL.replace("\n", "\n \t\n")).getBytes(UTF_8),
                SMALL.getBytes(Charset.forName("windows-1252")),
                reordered.getBytes(UTF_8))) {
            assertThat(normalized(variant)).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"kind":"call","name":"X"                        | 3: not JSON at column
            [1]                                              | 3: a line must be one JSON object
            {"kind":"cal"}                                   | 3: "kind" must be one of header, input, call
            {"name":"X"}                                     | 3: the line needs a known "kind"
            {"kind":"call","nmae":"X"}                       | 3: unknown key "nmae"
            {"kind":"call"}                                  | 3: the line needs a "name"
            {"kind":"call","name":"X","name":"Y"}            | Duplicate field 'name'
            {"kind":"call","name":"X","value":1}             | 3: "value" does not belong in a line of the kind call
            {"kind":"call","name":"X","object":-1}           | 3: "object" must be a whole number from 0
            {"kind":"call","name":"X","args":[4294967295]}   | 3: "args" must be within 32 signed bits
            {"kind":"call","name":"X","args":[{"ptr":1}]}    | 3: a value in braces has one key
            {"kind":"callback","name":"Stop","effect":1}     | 3: a callback of an effect needs both
            {"kind":"return"}                                | 3: no input, call or callback is open
            {"kind":"write","name":"x","value":1}            | 3: the header's "holds" does not declare writes
            {"kind":"call","name":"X"}                       | 4: the call X of line 3 needs its return
            {"kind":"frame_end","frame":12}                  | 4: frame 9 is over
            {"kind":"frame_end","frame":2000000000}          | 3: at most 10000000 frames in a row
            {"kind":"header","format":1}                     | 3: a line of the kind header cannot stand here
            {"kind":"end"}                                   | 4: nothing may follow the end line
            """)
    void aMalformedTraceGetsItsLineAndCause(String line, String message) throws IOException {
        Path trace = Files.writeString(
                folder.resolve("bad.jsonl"), HEADER + "\n" + line + "\n{\"kind\":\"end\",\"frame\":9}\n");

        assertThat(run("import", trace, folder.resolve("bad.fxr")).expect(2).err())
                .contains("bad.jsonl:", message);
        assertThat(folder.toFile().list()).containsExactly("bad.jsonl");
    }

    @Test
    void aTraceThatBreaksOffPassesNothingButCanBeSalvaged() throws IOException {
        Path trace =
                Files.writeString(folder.resolve("cut.jsonl"), SMALL.substring(0, SMALL.indexOf("{\"kind\":\"return")));
        Path recording = folder.resolve("cut.fxr");

        assertThat(run("conform", trace).expect(2).err()).contains("cut.jsonl:2: the trace is incomplete");
        run("import", trace, recording, "--salvage").expect(0);
        assertThat(run("log", recording).out()).contains("AddEffect");
    }

    @Test
    void aTraceWithoutResultsIsNotJudged() throws IOException {
        Path trace =
                Files.writeString(folder.resolve("t.jsonl"), HEADER.replace(",\"results\"", "") + "{\"kind\":\"end\"}");

        assertThat(run("conform", trace).expect(2).err()).contains("the rules need calls, callbacks and results");
    }
}
