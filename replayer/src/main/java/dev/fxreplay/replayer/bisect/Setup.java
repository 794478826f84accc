package dev.fxreplay.replayer.bisect;

import dev.fxreplay.replayer.ContentFinder;
import dev.fxreplay.replayer.process.ChildJvm;
import dev.fxreplay.sim.BadInputException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What all trials of a bisection share. The paths are absolute, and as in the user's own checkout. */
record Setup(
        Path recording,
        List<Path> content,
        boolean contentAsRecorded,
        @Nullable String buildCommand,
        @Nullable Path simulator,
        @Nullable Duration timeLimit,
        Path scratch) {

    /** Jars from commits and listed builds are the user's own; one that only the recording names may be anybody's. */
    void requireTrusted(Path unchanged) {
        if (contentAsRecorded && ContentFinder.isJar(unchanged)) {
            throw new BadInputException(recording + " needs the Java code in " + unchanged
                    + ", which a recording never loads by itself; if you trust it, name all content with --content");
        }
    }

    ChildJvm jvm() {
        return new ChildJvm(Probe.class).timeLimit(timeLimit);
    }
}
