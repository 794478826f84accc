package dev.fxreplay.perf;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A match in {@code perf/workloads}, with the reference engine's output beside it. */
record Workload(String name) {
    static final Path ROOT = Path.of(System.getProperty("fxreplay.root", ".")).toAbsolutePath();
    static final Path BASE_DEFINITIONS = ROOT.resolve("fixtures/conformance/Objects.c4d");
    static final List<String> ALL = List.of(
            "churn",
            "timers",
            "damage",
            "idle",
            "match",
            "strings",
            "arrays",
            "searches",
            "deep",
            "official",
            "maps",
            "queries",
            "spawns",
            "schedules",
            "nearest",
            "fires");

    Path script() {
        return ROOT.resolve("perf/workloads/" + name + ".c");
    }

    String text() {
        return read(script());
    }

    /** The official packs that it needs. */
    List<String> packs() {
        Matcher line = Pattern.compile("^// packs: (.*)").matcher(text());
        return line.find() ? List.of(line.group(1).split(" ", -1)) : List.of();
    }

    boolean isAvailable() {
        return packs().isEmpty() || (System.getenv("CLONK_CONTENT") != null && System.getenv("CLONK_SYSTEM") != null);
    }

    List<Path> content() {
        List<Path> content = new ArrayList<>();
        if (!packs().isEmpty()) {
            content.add(Path.of(System.getenv("CLONK_SYSTEM")));
            packs().forEach(pack -> content.add(Path.of(System.getenv("CLONK_CONTENT"), pack)));
        }
        content.addAll(List.of(BASE_DEFINITIONS, script()));
        return content;
    }

    /** The same objects and frames with no effects and no actions: the engine's work that we do not have to do. */
    String emptyMatch() {
        Matcher size = Pattern.compile("static const HEROES.*;").matcher(text());
        if (!size.find()) {
            throw new IllegalStateException(script() + " does not declare HEROES and FRAMES");
        }
        return "#strict 2\n" + size.group() + """

                func Initialize() {
                  for (var i = 0; i < HEROES; i++) CreateObject(HERO, 20 + i % 90 * 10, 20 + i / 90 * 10, -1);
                  AddEffect("End", CreateObject(CRAT, 10, 10, -1), 1, FRAMES);
                }
                global func FxEndTimer() { Log("END"); GameOver(); }
                """;
    }

    /** A time counts only if the match printed what the reference engine does. */
    void check(String printed) {
        for (String line : read(script().resolveSibling(name + ".log")).lines().toList()) {
            if (printed.lines().noneMatch(actual -> actual.endsWith(line))) {
                throw new IllegalStateException(name + " did not print '" + line + "' but:\n" + printed);
            }
        }
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
