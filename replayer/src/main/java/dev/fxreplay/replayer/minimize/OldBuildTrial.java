package dev.fxreplay.replayer.minimize;

import dev.fxreplay.replayer.MatchContent;
import dev.fxreplay.replayer.Verifier;
import dev.fxreplay.replayer.process.Finished;
import dev.fxreplay.replayer.process.ScratchFolder;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.script.match.MatchFile;
import dev.fxreplay.sim.BadInputException;
import dev.fxreplay.sim.Settings;
import dev.fxreplay.sim.event.Input;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records each try with another build of fxreplay, in its own process, and verifies it with this one. */
public final class OldBuildTrial implements Trial, AutoCloseable {
    private final List<String> command;
    private final List<Path> oldContent;
    private final MatchContent content;
    private final Settings settings;
    private final ScratchFolder scratch;

    /**
     * Makes a scratch folder, which {@link #close} deletes.
     *
     * @param command what starts the other build, such as the path of its {@code bin/fxreplay}
     * @param oldContent what that build plays
     * @param content what this build plays
     */
    public OldBuildTrial(List<String> command, List<Path> oldContent, MatchContent content, Settings settings)
            throws IOException {
        this.command = List.copyOf(command);
        this.oldContent = List.copyOf(oldContent);
        this.content = content;
        this.settings = settings;
        scratch = ScratchFolder.create("minimize");
    }

    @Override
    public @Nullable Report run(List<Input> inputs, int lastFrame) {
        Path match = scratch.resolve("try.match");
        Path recording = scratch.resolve("try.fxr");
        List<String> words = new ArrayList<>(command);
        words.add("run");
        oldContent.forEach(root -> words.add(root.toAbsolutePath().toString()));
        words.addAll(List.of("--match", match.toString(), "--record", recording.toString()));
        try {
            Files.deleteIfExists(recording);
            Files.writeString(match, MatchFile.of(settings, inputs, lastFrame).text());
            Finished run = Finished.run(new ProcessBuilder(words), scratch.resolve("try.log"), null);
            if (!Files.exists(recording)) {
                // A match file that names an object whose spawn was dropped is refused, and rightly no divergence.
                if (run.lastLines().contains(match.toString())) {
                    return null;
                }
                throw new BadInputException(String.join(" ", command) + " recorded nothing: it " + run.failure());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("interrupted while the old build ran", e);
        }
        Report report = Verifier.verify(recording, content);
        return report.divergence() == null ? null : report;
    }

    @Override
    public void close() throws IOException {
        scratch.close();
    }
}
