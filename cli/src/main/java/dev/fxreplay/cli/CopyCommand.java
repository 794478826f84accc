package dev.fxreplay.cli;

import dev.fxreplay.recorder.Detail;
import dev.fxreplay.recorder.Ending;
import dev.fxreplay.recorder.Recorder;
import dev.fxreplay.recorder.Recording;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code pack} and {@code unpack} share. */
abstract class CopyCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "REC", description = "A journal or an archive. It is not changed.")
    Path source = Path.of("");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OUT",
            description = "The copy. By default it is beside REC, with .fxr added or taken off.")
    @Nullable
    Path output;

    @Option(names = "--compact", description = "Keep only inputs and hashes.")
    boolean compact;

    @Option(names = "--salvage", description = "Keep the good frames of a damaged or incomplete recording.")
    boolean salvage;

    @Option(names = "--force", description = "Replace a recording at OUT.")
    boolean force;

    private final boolean toArchive;

    CopyCommand(boolean toArchive) {
        this.toArchive = toArchive;
    }

    @Override
    protected final int run() {
        if (output != null && Recording.isArchiveName(output) != toArchive) {
            throw usage(
                    toArchive
                            ? "an archive's name ends in .fxr, and " + output + " does not"
                            : "a journal's name does not end in .fxr, and " + output + " does");
        }
        Path target;
        try (Recording recording = Recording.open(source)) {
            target = output == null ? defaultTarget() : output;
            Recorder.Builder copy = Recorder.to(target).overwrite(force);
            if (compact) {
                copy.header(recording.header().withDetail(Detail.COMPACT));
            }
            if (salvage) {
                copy.salvage(recording);
            } else {
                copy.copy(recording);
            }
        }
        try (Recording written = Recording.open(target)) {
            out().println(summary(written));
        }
        return OK;
    }

    private Path defaultTarget() {
        if (Recording.isArchiveName(source) == toArchive) {
            throw usage(source + " is " + (toArchive ? "an archive" : "a journal") + " already; name the copy");
        }
        Path named = source.endsWith(".") || source.endsWith("..")
                ? source.toAbsolutePath().normalize()
                : source;
        String name = named.toString();
        return Path.of(toArchive ? name + ".fxr" : name.substring(0, name.length() - ".fxr".length()));
    }

    private static String summary(Recording written) {
        Ending ending = Objects.requireNonNull(written.ending());
        return String.format(
                Locale.ROOT,
                "%s: %s, %s, %,d bytes%s",
                written.path(),
                written.lastFrame() < written.firstFrame()
                        ? "no frames"
                        : "frames " + written.firstFrame() + " to " + written.lastFrame(),
                written.header().detail(),
                written.sizeInBytes(),
                ending.reason() == Ending.Reason.SALVAGED ? "; salvaged: " + ending.message() : "");
    }
}
