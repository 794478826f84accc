package dev.fxreplay.replayer.synctest;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.report.Report;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Synctest} found. It stops at the first check that fails, as one fault would fail the later ones too.
 *
 * @param checks those that were asked for, in order
 * @param failure null if every check passed
 * @param abortMessage why the match stopped short at {@code lastFrame}; null if it did not
 */
public record Findings(
        List<Check> checks,
        @Nullable Failure failure,
        int lastFrame,
        @Nullable String abortMessage) {

    /** The check that failed, and where that run parts from the straight one. */
    public record Failure(Check check, Report report) {}

    public Findings {
        checks = List.copyOf(checks);
    }

    /** Whether the whole match ran, and ran the same in every check. */
    public boolean passed() {
        return failure == null && abortMessage == null;
    }

    /** A line for each check, and the diff report of the one that failed. */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (Check check : checks) {
            text.append(String.format(Locale.ROOT, "%-17s%s\n", check, status(check)));
        }
        text.append('\n');
        if (failure != null) {
            text.append(failure.report.text());
        } else if (abortMessage != null) {
            text.append(
                    "Not tested beyond frame " + lastFrame + ", where the match was aborted: " + abortMessage + "\n");
        } else {
            text.append("In sync: frames 0 to " + lastFrame + " are identical in every run\n");
        }
        return text.toString();
    }

    /** The same for programs. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("passed", passed()).put("lastFrame", lastFrame).put("aborted", abortMessage);
        ArrayNode list = json.putArray("checks");
        for (Check check : checks) {
            list.addObject().put("check", check.toString()).put("status", status(check));
        }
        return json.set("report", failure == null ? null : failure.report.json());
    }

    private String status(Check check) {
        if (failure == null || check.compareTo(failure.check) < 0) {
            return "passed";
        }
        return check == failure.check ? "failed" : "not run";
    }

    @Override
    public String toString() {
        return text();
    }
}
