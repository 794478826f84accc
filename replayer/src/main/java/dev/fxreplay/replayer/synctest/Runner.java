package dev.fxreplay.replayer.synctest;

import dev.fxreplay.replayer.ContentSpec;
import dev.fxreplay.replayer.MatchRecorder;
import dev.fxreplay.replayer.process.ChildJvm;
import dev.fxreplay.replayer.process.Finished;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.ContentPack;
import dev.fxreplay.sim.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Records a straight run of the match, here or in a JVM of its own. */
final class Runner {
    private static final String FILE = "file:";
    private static final String PACK = "pack:";
    private static final String MATCH_FILE = "inputs.match";

    private Runner() {}

    static void recordHere(ContentSpec content, Match match, Path target) {
        MatchRecorder.of(content.load())
                .settings(match.settings)
                .overwrite(true)
                .record(target, match.inputs, match.lastFrame);
    }

    /** Writes the match into the folder where other JVMs will record it. */
    static void prepare(Match match, Path folder) throws IOException {
        Files.writeString(
                folder.resolve(MATCH_FILE),
                MatchFile.of(match.settings, match.inputs, match.lastFrame).text());
    }

    /** The target's folder must be {@linkplain #prepare prepared}. */
    static void recordInJvm(List<String> options, ContentSpec content, Match match, Path target)
            throws IOException, InterruptedException {
        Path matchFile = target.resolveSibling(MATCH_FILE);
        List<String> args = new ArrayList<>(
                List.of(target.toString(), matchFile.toString(), String.valueOf(match.settings.stepsPerFrame())));
        content.files().forEach(file -> args.add(FILE + file));
        content.packs().forEach(pack -> args.add(PACK + pack.getName()));
        Finished finished =
                new ChildJvm(Runner.class).options(options).run(Objects.requireNonNull(target.getParent()), args);
        if (!finished.succeeded() || !Files.exists(target)) {
            throw new BadInputException("the match could not be run in another JVM, which " + finished.failure());
        }
    }

    /** Takes the recording to make, the match file, the steps a frame, and the content. */
    public static void main(String[] args) throws ClassNotFoundException {
        List<Path> files = new ArrayList<>();
        List<Class<? extends ContentPack>> packs = new ArrayList<>();
        for (String arg : List.of(args).subList(3, args.length)) {
            if (arg.startsWith(FILE)) {
                files.add(Path.of(arg.substring(FILE.length())));
            } else {
                packs.add(Class.forName(arg.substring(PACK.length())).asSubclass(ContentPack.class));
            }
        }
        int exitCode = 0;
        try {
            MatchFile file = MatchFile.read(Path.of(args[1]));
            Settings settings = file.settings(Settings.DEFAULT.withStepsPerFrame(Integer.parseInt(args[2])));
            recordHere(
                    new ContentSpec(files, packs),
                    new Match(settings, file.inputs(), file.lastFrame()),
                    Path.of(args[0]));
        } catch (BadInputException | LinkageError unusable) {
            System.err.println(unusable);
            exitCode = 2;
        }
        // Content may have started threads.
        System.exit(exitCode);
    }
}
