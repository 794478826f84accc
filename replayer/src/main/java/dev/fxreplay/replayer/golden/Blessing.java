package dev.fxreplay.replayer.golden;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.report.Report;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Blesser} did with one golden.
 *
 * @param report the old golden against the new; null if there was no old one, or no new one could be made
 * @param remarks what else changes, or why it was refused
 */
public record Blessing(Path golden, Status status, @Nullable Report report, List<String> remarks) {
    /** What became of the golden. */
    public enum Status {
        /** It replays as it is, and was left alone. */
        UNCHANGED,
        /** It was replaced, or created. */
        BLESSED,
        /** It would have been, but for the dry run. */
        WOULD_BLESS,
        /** It was left as it is, as the new one looks like an accident. Only force overrides that. */
        REFUSED,
        /** It was left as it is, as it cannot be recorded again. */
        UNUSABLE;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public Blessing {
        remarks = List.copyOf(remarks);
    }

    /** The status and the path, with the first divergence in a line and the remarks below. */
    public String summary() {
        StringBuilder text = new StringBuilder(status + ": " + golden + "\n");
        if (report != null && !report.passed()) {
            text.append("  ").append(report.headline()).append('\n');
        }
        remarks.forEach(remark -> text.append(remark.indent(2)));
        return text.toString();
    }

    /** The same for programs, with the whole diff report. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("path", golden.toString()).put("status", status.name().toLowerCase(Locale.ROOT));
        remarks.forEach(json.putArray("remarks")::add);
        return json.set("report", report == null || report.passed() ? null : report.json());
    }
}
