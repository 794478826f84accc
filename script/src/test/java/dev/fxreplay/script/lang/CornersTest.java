package dev.fxreplay.script.lang;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.fxreplay.script.link.Program;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** One-line functions on odd corners of the language, against what the reference engine made of them. */
class CornersTest {
    @TestFactory
    List<DynamicTest> eachCornerGivesTheEnginesResult() throws IOException {
        List<String> lines = resource("corners.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .toList();
        List<DynamicTest> tests = new ArrayList<>();
        for (String level : List.of("1", "2", "3")) {
            List<String> cases = lines.stream()
                    .filter(line -> line.substring(0, line.indexOf('|')).contains(level))
                    .map(line -> line.substring(line.indexOf('|') + 2))
                    .toList();
            Program program = link(level, cases);
            for (int i = 0; i < cases.size(); i++) {
                String function = "Case" + i;
                String expected = cases.get(i).substring(cases.get(i).indexOf(" => ") + 4);
                tests.add(dynamicTest(
                        "#strict " + level + ": " + cases.get(i),
                        () -> assertThat(Scripts.call(Scripts.start(program), function))
                                .isEqualTo(expected)));
            }
        }
        return tests;
    }

    private static Program link(String level, List<String> cases) throws IOException {
        StringBuilder script = new StringBuilder(level.equals("1") ? "#strict\n" : "#strict " + level + "\n");
        script.append(resource("corners.c"));
        for (int i = 0; i < cases.size(); i++) {
            String body = cases.get(i).substring(0, cases.get(i).indexOf(" => "));
            script.append("func Case" + i + "() { " + body + " }\n");
        }
        Program program = Scripts.link(script.toString());
        assertThat(program.diagnostics()).noneMatch(diagnostic -> diagnostic.isError());
        return program;
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = CornersTest.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
