package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.report.ScriptExcerpt.Line;
import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.sim.event.Event;
import dev.fxreplay.sim.event.EventKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a report for people: the answer first, then the evidence. */
final class ReportText {
    private static final int EVENT_WIDTH = 160;
    private static final int FIELDS_SHOWN = 10;
    private static final int STACKS_SHOWN = 3;
    private static final int LINES_SHOWN = 6;
    private static final int SUSPECTS_SHOWN = 30;
    /** Of a longer chain, half of this is shown from each end. */
    private static final int CHAIN_SHOWN = 16;

    private final Report report;
    private final Divergence divergence;
    private final Names names;
    private final StringBuilder text = new StringBuilder();

    private ReportText(Report report, Divergence divergence) {
        this.report = report;
        this.divergence = divergence;
        this.names = divergence.names();
    }

    static String headline(Report report) {
        Divergence divergence = report.divergence();
        if (divergence != null) {
            String event = divergence.index() == Divergence.UNKNOWN_INDEX ? "" : ", event " + divergence.index();
            return "Diverged at frame " + divergence.frame() + event + ": " + report.signature();
        }
        Side a = report.first();
        Side b = report.second();
        int last = Math.min(a.lastFrame(), b.lastFrame());
        int start = Math.max(a.firstFrame(), b.firstFrame());
        String agreement = last < start ? "no frame to compare" : "frames " + start + " to " + last + " are identical";
        Side shorter = a.lastFrame() < b.lastFrame() ? a : b;
        Side longer = a.lastFrame() < b.lastFrame() ? b : a;
        String prefix = shorter.label() + " is a prefix of " + longer.label() + ", which goes on to frame "
                + longer.lastFrame();
        if (a.firstFrame() != b.firstFrame()) {
            prefix = a.label() + " has frames " + a.firstFrame() + " to " + a.lastFrame() + " and " + b.label()
                    + " has " + b.firstFrame() + " to " + b.lastFrame();
        }
        return switch (report.verdict()) {
            case INCOMPLETE ->
                "Incomplete: " + (a.complete() ? b : a).label() + " has no end mark; " + agreement
                        + (a.lastFrame() == b.lastFrame() ? "" : "; " + prefix);
            case PREFIX -> "Different lengths: " + prefix + "; " + agreement;
            default -> "Same: " + agreement;
        };
    }

    static String of(Report report) {
        StringBuilder text = new StringBuilder(headline(report)).append('\n');
        Divergence divergence = report.divergence();
        if (divergence != null) {
            text.append(new ReportText(report, divergence).sections());
        } else if (!report.changes().isEmpty()) {
            text.append("These differ, with no effect on those frames:\n");
            report.changes().forEach(change -> text.append("  " + EventText.plain(change.toString()) + "\n"));
        }
        if (divergence != null && !report.notes().isEmpty()) {
            text.append('\n');
        }
        report.notes().forEach(note -> text.append(note).append('\n'));
        return text.toString();
    }

    private String sections() {
        summary();
        if (divergence.index() == Divergence.UNKNOWN_INDEX) {
            suspects(report.first(), divergence.first());
            suspects(report.second(), divergence.second());
        } else {
            chain();
            scriptLines();
            fieldsAfter();
            stacks();
        }
        return text.toString();
    }

    private void summary() {
        Table table = new Table();
        Event call = divergence.call();
        if (call != null) {
            String place = EventText.position(call);
            String on = call.object() == 0 && call.effect() == 0
                    ? ""
                    : " on " + EventText.holder(call.object(), call.effect(), null, names);
            table.row("  Call", EventText.title(call) + on + (place.isEmpty() ? "" : ", at " + place));
        }
        FieldDifference field = divergence.field();
        if (field != null) {
            String values = EventText.contrast(
                    field.first(),
                    report.first().label(),
                    field.second(),
                    report.second().label(),
                    names);
            table.row("  Field", field.describe(names) + " is " + values + " (was " + value(field.before()) + ")");
        }
        String title = "  Cause";
        for (Explanation cause : report.causes()) {
            table.row(title, EventText.cut(cause.toString(), 3 * EVENT_WIDTH));
            title = "";
        }
        for (Change change : report.changes()) {
            if (change.subject() == Change.Subject.BUILD) {
                table.row("  Builds", EventText.plain(change.first() + " against " + change.second()));
            }
        }
        Aftermath aftermath = report.context().aftermath();
        if (aftermath != null && aftermath.lastFrame() > divergence.frame()) {
            table.row("  Later", aftermath.describe(divergence.frame()));
        }
        text.append('\n').append(table);
    }

    private void chain() {
        text.append("\nHow it came about: - is " + legend(report.first()) + ", + is " + legend(report.second()) + "\n");
        Table table = new Table();
        for (List<Event> earlier : report.context().origin()) {
            table.row("    frame " + earlier.get(0).frame());
            addChain(table, earlier);
        }
        table.row("    frame " + divergence.frame());
        addChain(table, divergence.chain());
        addBranch(table, "  -   ", divergence.first(), divergence.second());
        addBranch(table, "  +   ", divergence.second(), divergence.first());
        text.append(table);
    }

    private static String legend(Side side) {
        return side.source().isEmpty() || side.source().endsWith(side.label())
                ? side.label()
                : side.label() + " (" + EventText.plain(side.source()) + ")";
    }

    private void addChain(Table table, List<Event> chain) {
        for (int i = 0; i < chain.size(); i++) {
            if (i < CHAIN_SHOWN / 2 || i >= chain.size() - CHAIN_SHOWN / 2) {
                addEvent(table, "      ", chain.get(i), names);
            } else if (i == CHAIN_SHOWN / 2) {
                table.row("      " + EventText.indent(i) + "(" + (chain.size() - CHAIN_SHOWN) + " more levels)");
            }
        }
    }

    private void addBranch(Table table, String mark, Branch branch, Branch other) {
        Event event = branch.event();
        if (event == null) {
            table.row(mark + "(no more events)");
            return;
        }
        String line = EventText.indented(event, branch.after());
        String otherLine = other.event() == null ? line : EventText.indented(other.event(), other.after());
        boolean onlyEnds =
                event.kind() == EventKind.FRAME_END && divergence.explanation().cause() != Cause.UNRECORDED_STATE;
        table.row(
                mark + (onlyEnds ? "the frame ends" : EventText.around(line, otherLine, EVENT_WIDTH)),
                EventText.position(event));
        List<Event> onward = branch.toField();
        onward = !onward.isEmpty() && onward.get(0).equals(event) ? onward.subList(1, onward.size()) : onward;
        for (Event step : onward.subList(Math.max(0, onward.size() - CHAIN_SHOWN), onward.size())) {
            addEvent(table, mark, step, branch.after());
        }
    }

    private static void addEvent(Table table, String mark, Event event, Names names) {
        table.row(mark + EventText.cut(EventText.indented(event, names), EVENT_WIDTH), EventText.position(event));
    }

    private void scriptLines() {
        ScriptExcerpt scripts = report.context().scripts();
        Line a = scripts.first();
        Line b = scripts.second();
        boolean edited = scripts.edits().stream()
                .anyMatch(edit -> (a != null && edit.first().contains(a))
                        || (b != null && edit.second().contains(b)));
        Table table = new Table();
        if (a != null && b != null && a.text().equals(b.text())) {
            addLines(table, "    ", List.of(b));
        } else if (!edited) {
            addLines(table, "  - ", a == null ? List.of() : List.of(a));
            addLines(table, "  + ", b == null ? List.of() : List.of(b));
        }
        text.append(table.isEmpty() ? "" : "\nScript\n" + table);
        Table edits = new Table();
        for (ScriptExcerpt.Edit edit : scripts.edits()) {
            addLines(edits, "  - ", edit.first());
            addLines(edits, "  + ", edit.second());
        }
        if (scripts.editCount() == 1) {
            text.append("\nEdit\n").append(edits);
        } else if (scripts.editCount() > 1) {
            text.append("\nEdits, nearest first (" + scripts.edits().size() + " of " + scripts.editCount() + ")\n")
                    .append(edits);
        }
    }

    private static void addLines(Table table, String mark, List<Line> lines) {
        for (Line line : lines.subList(0, Math.min(lines.size(), LINES_SHOWN))) {
            table.row(mark + line.place(), EventText.cut(line.shown(), EVENT_WIDTH));
        }
        if (lines.size() > LINES_SHOWN) {
            table.row(mark + "(" + (lines.size() - LINES_SHOWN) + " more lines)");
        }
    }

    private void fieldsAfter() {
        List<FieldDifference> fields = divergence.fieldsAfter();
        if (fields.isEmpty()) {
            return;
        }
        text.append("\nFields that differ after frame " + divergence.frame() + "\n");
        Table table =
                new Table().row("", report.first().label(), report.second().label());
        for (FieldDifference field : fields.subList(0, Math.min(fields.size(), FIELDS_SHOWN))) {
            String a = EventText.value(field.first(), divergence.first().after());
            String b = EventText.value(field.second(), divergence.second().after());
            table.row(
                    "    " + field.describe(names),
                    EventText.around(a, b, EventText.VALUE_WIDTH),
                    EventText.around(b, a, EventText.VALUE_WIDTH));
        }
        if (fields.size() > FIELDS_SHOWN) {
            table.row("    (" + (fields.size() - FIELDS_SHOWN) + " more)");
        }
        text.append(table);
    }

    /** The first affected stack always, and further ones if they differ. */
    private void stacks() {
        int shown = 0;
        for (int object : divergence.affectedObjects()) {
            StackColumns columns = new StackColumns(
                    object, divergence.first().after(), divergence.second().after());
            if (shown == 0 || (shown < STACKS_SHOWN && columns.differ())) {
                shown++;
                text.append("\nStack of " + EventText.plain(names.label(object)) + " after frame " + divergence.frame()
                        + ", top first\n");
                text.append(columns.text(report.first().label(), report.second().label()));
            }
        }
    }

    /** With one side's events alone, the difference is among them or missing from them. */
    private void suspects(Side side, Branch branch) {
        List<Event> events = branch.frameEvents().stream()
                .filter(event -> event.kind() != EventKind.FRAME_END && event.kind() != EventKind.RETURN)
                .toList();
        if (branch.frameEvents().isEmpty()) {
            return;
        }
        text.append("\nFrame " + divergence.frame() + " of " + side.label() + "\n");
        Table table = new Table();
        for (Event event : events.subList(0, Math.min(events.size(), SUSPECTS_SHOWN))) {
            addEvent(table, "    ", event, branch.after());
        }
        if (events.size() > SUSPECTS_SHOWN || events.isEmpty()) {
            table.row(events.isEmpty() ? "    (no events)" : "    (" + (events.size() - SUSPECTS_SHOWN) + " more)");
        }
        text.append(table);
    }

    private String value(@Nullable Object value) {
        return EventText.cut(EventText.value(value, names), EventText.VALUE_WIDTH);
    }
}
