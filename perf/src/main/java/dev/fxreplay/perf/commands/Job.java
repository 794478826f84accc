package dev.fxreplay.perf.commands;

import static dev.fxreplay.perf.commands.Shape.ASSETS;
import static dev.fxreplay.perf.commands.Shape.CHARACTERS;
import static dev.fxreplay.perf.commands.Shape.COMMITS;
import static dev.fxreplay.perf.commands.Shape.DEFINITIONS;
import static dev.fxreplay.perf.commands.Shape.EFFECTS;
import static dev.fxreplay.perf.commands.Shape.FRAMES;
import static dev.fxreplay.perf.commands.Shape.GOLDENS;
import static dev.fxreplay.perf.commands.Shape.INPUTS;
import static dev.fxreplay.perf.commands.Shape.NOTHING;
import static dev.fxreplay.perf.commands.Shape.OBJECTS;
import static dev.fxreplay.perf.commands.Shape.RUNS;
import static dev.fxreplay.perf.commands.Shape.SPELLS;

import java.util.List;

/**
 * One use of a command.
 *
 * @param line its words. SIZE is the input's size, and a word that starts with {@code >} is a file that it makes. A job
 *     that names such a file needs this one. Processes that run together are joined by {@code &}.
 */
record Job(String title, int exitCode, List<Shape> shapes, String line) {
    private static final List<Shape> MATCHES = List.of(FRAMES, OBJECTS, EFFECTS, INPUTS, CHARACTERS);
    private static final String MATCH = " Hero.c4d battle.c --match battle.match";
    private static final String CHANGED = " --content Hero.c4d --content changed/battle.c";

    static final List<Job> ALL = List.of(
            new Job("demo", 0, List.of(NOTHING), "demo"),
            new Job("demo lockstep", 0, List.of(NOTHING), "demo lockstep"),
            new Job("run --record", 0, MATCHES, "run" + MATCH + " --record >a.fxr"),
            new Job("run, changed", 0, List.of(), "run Hero.c4d changed/battle.c --match battle.match --record >b.fxr"),
            new Job("check", 0, List.of(DEFINITIONS), "check Hero.c4d Spells.c4d"),
            new Job("verify", 0, MATCHES, "verify a.fxr"),
            new Job("verify, diverging", 1, MATCHES, "verify a.fxr" + CHANGED),
            new Job("verify a folder", 0, List.of(GOLDENS), "verify goldens"),
            new Job("verify --coverage", 0, List.of(GOLDENS), "verify goldens --coverage"),
            new Job("verify a folder, diverging", 1, List.of(GOLDENS), "verify goldens" + CHANGED),
            new Job("diff", 1, MATCHES, "diff a.fxr b.fxr"),
            new Job("diff, same", 0, List.of(FRAMES), "diff a.fxr a.fxr"),
            new Job("diff --html", 1, List.of(FRAMES), "diff a.fxr b.fxr --html >diff.html"),
            new Job("show", 0, MATCHES, "show a.fxr"),
            new Job("show --html", 0, MATCHES, "show a.fxr --html >show.html"),
            new Job("log", 0, MATCHES, "log a.fxr"),
            new Job("log --json", 0, List.of(FRAMES), "log a.fxr --json"),
            new Job("log --object", 0, List.of(FRAMES), "log a.fxr --object bob"),
            new Job("why", 0, MATCHES, "why a.fxr bob energy --history 2"),
            new Job("transcript", 0, List.of(FRAMES), "transcript a.fxr"),
            new Job("unpack", 0, List.of(FRAMES), "unpack a.fxr >journal"),
            new Job("pack", 0, List.of(FRAMES), "pack journal >packed.fxr"),
            new Job("export", 0, MATCHES, "export a.fxr >a.jsonl"),
            new Job("export to .pb", 0, List.of(FRAMES), "export a.fxr >a.pb"),
            new Job("import", 0, MATCHES, "import a.jsonl >json.fxr"),
            new Job("import of .pb", 0, List.of(FRAMES), "import a.pb >pb.fxr"),
            new Job("conform", 0, MATCHES, "conform a.fxr"),
            new Job("conform --content", 0, List.of(FRAMES), "conform a.fxr --content Hero.c4d --content battle.c"),
            new Job("minimize", 1, MATCHES, "minimize a.fxr b.fxr"),
            new Job("bisect", 1, List.of(FRAMES, COMMITS), "bisect a.fxr --good HEAD --bad bad"),
            new Job("synctest", 0, List.of(FRAMES), "synctest" + MATCH),
            new Job("bless", 0, List.of(GOLDENS), "bless goldens" + CHANGED),
            new Job("bless --dry-run", 0, List.of(FRAMES), "bless a.fxr --dry-run" + CHANGED),
            new Job("fuzz", 0, List.of(SPELLS), "fuzz Hero.c4d Spells.c4d"),
            new Job("fuzz --runs", 0, List.of(RUNS), "fuzz Hero.c4d Spells.c4d --runs SIZE"),
            new Job("links --out", 0, List.of(ASSETS), "links Scene.links --order big --asset clock --out >table"),
            new Job("links", 0, List.of(ASSETS), "links table --order big --names Scene.links"),
            new Job(
                    "peer",
                    0,
                    List.of(FRAMES),
                    "peer" + MATCH + " --name ann --host 0 --port-file port" + " & peer" + MATCH
                            + " --name cat --join PORT"));

    String command() {
        return words().get(0);
    }

    /** Whether it is timed on that shape. To be thorough, all that take a match are timed on each shape of one. */
    boolean takes(Shape shape, boolean thorough) {
        return shapes.contains(shape) || (thorough && shapes.contains(FRAMES) && MATCHES.contains(shape));
    }

    List<String> words() {
        return List.of(line.split(" ", -1));
    }

    boolean makes(String file) {
        return words().contains(">" + file);
    }
}
