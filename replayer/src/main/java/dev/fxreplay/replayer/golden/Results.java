package dev.fxreplay.replayer.golden;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.fxreplay.replayer.golden.Outcome.Status;
import dev.fxreplay.replayer.report.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A corpus, verified.
 *
 * @param outcomes by path
 * @param coverage null unless it was asked for
 */
public record Results(List<Outcome> outcomes, @Nullable Coverage coverage, Duration time) {
    private static final int NAMED_IN_A_GROUP = 5;
    private static final int GROUPS_EXPLAINED = 3;

    /** Goldens that fail for the same first cause, the one that fails soonest first. */
    public record Group(String cause, List<Outcome> members) {}

    public Results {
        outcomes = List.copyOf(outcomes);
    }

    public boolean passed() {
        return count(Status.PASSED) == outcomes.size();
    }

    public int count(Status status) {
        return (int)
                outcomes.stream().filter(outcome -> outcome.status() == status).count();
    }

    /** The failures by first cause, the commonest first. */
    public List<Group> groups() {
        return outcomes.stream()
                .filter(outcome -> outcome.status() != Status.PASSED)
                .sorted(Comparator.comparingInt(Results::frame))
                .collect(Collectors.groupingBy(Outcome::cause, LinkedHashMap::new, Collectors.toUnmodifiableList()))
                .entrySet()
                .stream()
                .map(entry -> new Group(entry.getKey(), entry.getValue()))
                .sorted(Comparator.comparingInt(group -> -group.members.size()))
                .toList();
    }

    private static int frame(Outcome outcome) {
        Report report = outcome.report();
        return report == null || report.divergence() == null
                ? Integer.MAX_VALUE
                : report.divergence().frame();
    }

    /** One full report for each of the commonest causes, then all causes, coverage and the totals. */
    public String text() {
        StringBuilder text = new StringBuilder();
        List<Group> groups = groups();
        for (Group group : groups.subList(0, Math.min(groups.size(), GROUPS_EXPLAINED))) {
            Outcome example = group.members.get(0);
            text.append("=== ").append(example.recording()).append('\n');
            text.append(example.text().stripTrailing()).append("\n\n");
        }
        if (!groups.isEmpty()) {
            text.append("Failures by first cause:\n");
            groups.forEach(group -> list(group, text));
            text.append('\n');
        }
        if (coverage != null) {
            text.append(coverage.text()).append('\n');
        }
        return text.append(totals()).append('\n').toString();
    }

    private static void list(Group group, StringBuilder text) {
        text.append(String.format(Locale.ROOT, "%5d  %s\n", group.members.size(), group.cause));
        for (Outcome member : group.members.subList(0, Math.min(group.members.size(), NAMED_IN_A_GROUP))) {
            int frame = frame(member);
            text.append("         ").append(member.recording());
            text.append(frame == Integer.MAX_VALUE ? "" : ", frame " + frame).append('\n');
        }
        if (group.members.size() > NAMED_IN_A_GROUP) {
            text.append("         and ").append(group.members.size() - NAMED_IN_A_GROUP);
            text.append(" more\n");
        }
    }

    private String totals() {
        StringBuilder totals = new StringBuilder();
        totals.append(outcomes.size()).append(outcomes.size() == 1 ? " recording: " : " recordings: ");
        totals.append(count(Status.PASSED)).append(" passed");
        for (Status status : List.of(Status.DIVERGED, Status.UNUSABLE)) {
            if (count(status) > 0) {
                totals.append(", ").append(count(status)).append(' ').append(name(status));
            }
        }
        return totals.toString();
    }

    /** The totals, the groups, every recording with the diff report of each failure, and coverage. */
    public ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("passed", passed());
        ObjectNode counts = json.putObject("counts");
        for (Status status : Status.values()) {
            counts.put(name(status), count(status));
        }
        ArrayNode causes = json.putArray("causes");
        for (Group group : groups()) {
            ArrayNode members = causes.addObject().put("cause", group.cause).putArray("recordings");
            group.members.forEach(member -> members.add(member.recording().toString()));
        }
        ArrayNode recordings = json.putArray("recordings");
        for (Outcome outcome : outcomes) {
            ObjectNode entry = recordings.addObject();
            entry.put("path", outcome.recording().toString()).put("status", name(outcome.status()));
            if (outcome.report() == null) {
                entry.put("problem", outcome.problem());
            } else if (outcome.status() != Status.PASSED) {
                entry.set("report", outcome.report().json());
            }
        }
        return coverage == null ? json : json.set("coverage", coverage.json());
    }

    /** Writes one test case a recording, in the XML that CI servers read. */
    public void writeJUnitXml(Path file) throws IOException {
        JUnitXml.write(this, file);
    }

    private static String name(Status status) {
        return status.name().toLowerCase(Locale.ROOT);
    }
}
