package dev.fxreplay.replayer.report;

import dev.fxreplay.replayer.state.EffectState;
import dev.fxreplay.replayer.state.MatchState;
import dev.fxreplay.replayer.state.Names;
import dev.fxreplay.replayer.state.ObjectState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** One object's two stacks side by side, top first, with a mark on each row that differs. */
final class StackColumns {
    /** Rows that agree are left out further than this from one that does not, once a table is long. */
    private static final int CONTEXT = 3;

    private static final int SHORT_TABLE = 16;
    private static final int LONGEST_TABLE = 40;

    private record Row(String first, String second) {
        boolean differs() {
            return !first.equals(second);
        }
    }

    private final MatchState first;
    private final MatchState second;
    private final List<Row> rows = new ArrayList<>();

    StackColumns(int object, MatchState first, MatchState second) {
        this.first = first;
        this.second = second;
        Deque<EffectState> a = stack(first, object);
        Deque<EffectState> b = stack(second, object);
        while (!a.isEmpty() || !b.isEmpty()) {
            boolean onlyA = !a.isEmpty()
                    && (b.isEmpty() || second.holder(object, a.getLast().number()) == null);
            boolean onlyB = !b.isEmpty()
                    && (a.isEmpty() || first.holder(object, b.getLast().number()) == null);
            addRows(onlyB && !onlyA ? null : a.removeLast(), onlyA ? null : b.removeLast());
        }
    }

    private static Deque<EffectState> stack(MatchState state, int object) {
        ObjectState host = state.object(object);
        return host == null ? new ArrayDeque<>() : new ArrayDeque<>(host.effects());
    }

    private void addRows(@Nullable EffectState a, @Nullable EffectState b) {
        rows.add(new Row(a == null ? "" : StateView.summary(a, first), b == null ? "" : StateView.summary(b, second)));
        Map<String, Object> fieldsA = a == null ? Map.of() : a.ownFields();
        Map<String, Object> fieldsB = b == null ? Map.of() : b.ownFields();
        Set<String> names = new TreeSet<>(fieldsA.keySet());
        names.addAll(fieldsB.keySet());
        for (String name : names) {
            rows.add(new Row(field(name, fieldsA, first), field(name, fieldsB, second)));
        }
    }

    private static String field(String name, Map<String, Object> fields, Names names) {
        Object value = fields.get(name);
        return value == null ? "" : "    " + EventText.plain(name) + " = " + EventText.value(value, names);
    }

    boolean differ() {
        return rows.stream().anyMatch(Row::differs);
    }

    String text(String firstLabel, String secondLabel) {
        Table table = new Table().row("    " + firstLabel, "| " + secondLabel);
        int shown = 0;
        int skipped = 0;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (shown == LONGEST_TABLE || (rows.size() > SHORT_TABLE && i > CONTEXT && !isNearDifference(i))) {
                skipped++;
                continue;
            } else if (skipped > 0) {
                table.row("    (" + skipped + " rows that agree)", "|");
                skipped = 0;
            }
            shown++;
            table.row(
                    (row.differs() ? "  ! " : "    ") + EventText.around(row.first, row.second, EventText.VALUE_WIDTH),
                    "| " + EventText.around(row.second, row.first, EventText.VALUE_WIDTH));
        }
        return (skipped > 0 ? table.row("    (" + skipped + " more rows)", "|") : table).toString();
    }

    private boolean isNearDifference(int index) {
        return rows.subList(Math.max(0, index - CONTEXT), Math.min(rows.size(), index + CONTEXT + 1)).stream()
                .anyMatch(Row::differs);
    }
}
