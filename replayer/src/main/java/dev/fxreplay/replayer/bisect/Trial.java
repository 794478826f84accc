package dev.fxreplay.replayer.bisect;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/**
 * The recording, replayed on one build.
 *
 * @param summary one line: the first divergence, or why the build was skipped
 * @param detail the diff report, or what the failed build printed
 * @param report the diff report as JSON, if there was a replay
 */
public record Trial(
        Build build,
        Outcome outcome,
        String summary,
        String detail,
        @Nullable JsonNode report) {

    /** What a trial says about its build. */
    public enum Outcome {
        /** It replays the recording exactly. */
        GOOD,
        /** It diverges. */
        BAD,
        /** It does not build, load or finish, so it says nothing either way. */
        SKIPPED
    }

    static Trial skipped(Build build, String why) {
        return new Trial(build, Outcome.SKIPPED, why.lines().findFirst().orElse(""), why, null);
    }
}
