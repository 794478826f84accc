package dev.fxreplay.replayer.minimize;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.report.Report;
import dev.fxreplay.script.match.MatchFile;

/**
 * A short match that still diverges.
 *
 * @param match it ends in the frame where the sides part
 * @param report how they part in it
 * @param inputsBefore how many inputs the original had
 * @param finished false if the tries ran out, so that more might still go
 */
public record Minimized(MatchFile match, Report report, int inputsBefore, int tries, boolean finished) {
    /** The match file, with a comment that says what it shows. */
    public String text() {
        return "# " + report.headline() + "\n" + match.text();
    }

    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("inputsBefore", inputsBefore)
                .put("inputs", match.inputs().size())
                .put("lastFrame", match.lastFrame())
                .put("tries", tries)
                .put("finished", finished)
                .put("match", text());
        return json.set("report", report.json());
    }
}
