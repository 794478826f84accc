package dev.fxreplay.script.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Frame;
import dev.fxreplay.script.runtime.NativeFunction;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.script.runtime.Ref;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the generated part of docs/functions.md equal to the declarations. {@code -Dupdate} writes it anew. */
class FunctionReferenceTest {
    private static final Path ROOT = Path.of(System.getProperty("fxreplay.root"));
    private static final String MARK = "<!-- The rest of this page is generated. -->\n";

    @Test
    void theReferenceIsCurrent() throws IOException {
        Path page = ROOT.resolve("docs/functions.md");
        String text = Files.readString(page);
        String expected = text.substring(0, text.indexOf(MARK) + MARK.length()) + reference();
        if (Boolean.getBoolean("update")) {
            Files.writeString(page, expected);
        }
        assertThat(Files.readString(page))
                .as(
                        "run: mvn -pl script -am test -Dtest=FunctionReferenceTest -Dsurefire.failIfNoSpecifiedTests=false -Dupdate")
                .isEqualTo(expected);
    }

    @Test
    void noFunctionIsListedAsUnsupportedOnceItExists() {
        assertThat(Unsupported.names()).noneMatch(name -> Engine.natives().function(name) instanceof NativeFunction);
    }

    private static String reference() throws IOException {
        Natives natives = Engine.natives();
        StringBuilder out = new StringBuilder();
        for (Class<?> topic : natives.topics()) {
            if (topic.isAnnotationPresent(Doc.class)) {
                out.append("\n## ")
                        .append(topic.getAnnotation(Doc.class).value())
                        .append("\n\n| Function | |\n|---|---|\n");
                rows(topic)
                        .forEach((doc, calls) ->
                                out.append("| " + String.join(", ", calls) + " | " + doc.replace("|", "\\|") + " |\n"));
            }
        }
        out.append("\n## Not supported\n\n").append(quoted(new TreeSet<>(List.of(Unsupported.names()))));
        return out.append("\n## Constants\n\n")
                .append(quoted(new TreeSet<>(natives.constants().keySet())))
                .toString();
    }

    private static String quoted(Set<String> names) {
        return String.join(", ", names.stream().map(name -> "`" + name + "`").toList()) + "\n";
    }

    /** Order and parameter names come from the source, since class files keep neither. */
    private static Map<String, List<String>> rows(Class<?> topic) throws IOException {
        String source = Files.readString(
                ROOT.resolve("script/src/main/java/" + topic.getName().replace('.', '/') + ".java"));
        Matcher declaration = Pattern.compile("public static [^(=;]* (\\w+)\\(\\s*Context \\w+([^)]*)\\)")
                .matcher(source);
        Map<String, List<String>> rows = new LinkedHashMap<>();
        while (declaration.find()) {
            String name = declaration.group(1);
            Method method = Stream.of(topic.getDeclaredMethods())
                    .filter(candidate ->
                            candidate.getName().equals(name) && Modifier.isPublic(candidate.getModifiers()))
                    .findFirst()
                    .orElseThrow();
            assertThat(method.getAnnotation(Doc.class)).as("@Doc of " + name).isNotNull();
            String call = "`" + name.replaceAll("_$", "")
                    + parameters(method, declaration.group(2).split(",", -1)) + "`";
            rows.computeIfAbsent(method.getAnnotation(Doc.class).value(), doc -> new ArrayList<>())
                    .add(call);
        }
        return rows;
    }

    private static String parameters(Method method, String[] written) {
        StringJoiner names = new StringJoiner(", ", "(", ")").setEmptyValue("");
        Parameter[] parameters = method.getParameters();
        for (int i = 1; i < parameters.length; i++) {
            String name = written[i].substring(written[i].lastIndexOf(' ') + 1);
            if (parameters[i].getType() != Frame.class) {
                names.add(parameters[i].isVarArgs() ? "..." : parameters[i].getType() == Ref.class ? "&" + name : name);
            }
        }
        return names.toString();
    }
}
