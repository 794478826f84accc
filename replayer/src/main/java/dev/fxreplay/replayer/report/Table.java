package dev.fxreplay.replayer.report;

import java.util.ArrayList;
import java.util.List;

/** Lines of text whose cells line up. */
public final class Table {
    /** A longer cell pushes its own row out of line, and not all the others. */
    private static final int WIDEST_COLUMN = 104;

    private final List<String[]> rows = new ArrayList<>();

    public Table row(String... cells) {
        rows.add(cells);
        return this;
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    /** Each row as a line that ends in a line feed. */
    @Override
    public String toString() {
        int[] widths = new int[rows.stream().mapToInt(row -> row.length).max().orElse(0)];
        for (String[] row : rows) {
            for (int i = 0; i < row.length - 1; i++) {
                widths[i] = row[i].length() > WIDEST_COLUMN ? widths[i] : Math.max(widths[i], row[i].length());
            }
        }
        StringBuilder text = new StringBuilder();
        for (String[] row : rows) {
            StringBuilder line = new StringBuilder();
            for (int i = 0; i < row.length; i++) {
                line.append(row[i]).append(" ".repeat(Math.max(widths[i] - row[i].length(), 0) + 2));
            }
            text.append(line.toString().stripTrailing()).append('\n');
        }
        return text.toString();
    }
}
