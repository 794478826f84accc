package dev.fxreplay.fuzzer;

import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The state that a match has changed on the actors and the world, and a digest of it over time. */
final class Ledger {
    private static final int SLOTS = Slot.ALL.size();

    /** A field that this thread has met, with its cells in the running match. */
    private static final class Column {
        final Facet facet;
        final @Nullable Cell[] cells = new Cell[SLOTS];

        Column(Facet facet) {
            this.facet = facet;
        }
    }

    private final Function<Field, Facet> facets;
    private final List<Cell> cells = new ArrayList<>();
    private final List<Cell> dirty = new ArrayList<>();
    private final List<Column> used = new ArrayList<>();

    /** Open addressing by field key: this is on the path of every write. */
    private @Nullable Column[] columns = new Column[256];

    private int columnCount;
    private long digest;

    Ledger(Function<Field, Facet> facets) {
        this.facets = facets;
    }

    void reset() {
        used.forEach(column -> Arrays.fill(column.cells, null));
        used.clear();
        cells.clear();
        dirty.clear();
        digest = 0;
    }

    /** The cells that were written, in the order of their first writes. */
    List<Cell> cells() {
        return cells;
    }

    /** The cells written since the latest checkpoint. */
    List<Cell> dirty() {
        return dirty;
    }

    boolean isRestoredFieldDirty() {
        for (int i = 0; i < dirty.size(); i++) {
            if (dirty.get(i).facet.isRestored()) {
                return true;
            }
        }
        return false;
    }

    /** Equal in two matches of one stage if all their fields are. */
    long digest() {
        return digest;
    }

    /** Books a write. The baseline comes from the host as it was before the first step. */
    void write(Slot slot, Field field, Host pristine, Scope scope, int frame, int site) {
        Column column = columnOf(field);
        if (column.facet.kind() == Facet.Kind.IGNORED) {
            return;
        }
        Cell cell = column.cells[slot.index()];
        if (cell == null) {
            cell = new Cell(slot, column.facet, column.facet.reader().apply(pristine));
            column.cells[slot.index()] = cell;
            cells.add(cell);
            used.add(column);
        }
        cell.note(scope, frame, site);
        if (!cell.dirty) {
            cell.dirty = true;
            dirty.add(cell);
        }
    }

    /** Reads the cells that were written. What they held in between, as during a suspension, does not count. */
    void checkpoint(Host[] hosts) {
        for (int i = 0; i < dirty.size(); i++) {
            Cell cell = dirty.get(i);
            Object value = cell.facet.reader().apply(hosts[cell.slot.index()]);
            digest += (Values.bits(value) - Values.bits(cell.value)) * (cell.key | 1);
            cell.everChanged |= !Objects.equals(value, cell.baseline);
            cell.value = value;
            cell.dirty = false;
        }
        dirty.clear();
    }

    private Column columnOf(Field field) {
        int at = indexOf(field.key());
        Column column = columns[at];
        if (column == null) {
            column = new Column(facets.apply(field));
            columns[at] = column;
            if (++columnCount * 2 > columns.length) {
                grow();
            }
        }
        return column;
    }

    private int indexOf(long key) {
        int mask = columns.length - 1;
        for (int at = (int) (key >>> 32) & mask; ; at = (at + 1) & mask) {
            Column column = columns[at];
            if (column == null || column.facet.field().key() == key) {
                return at;
            }
        }
    }

    private void grow() {
        @Nullable Column[] old = columns;
        columns = new Column[2 * old.length];
        for (Column column : old) {
            if (column != null) {
                columns[indexOf(column.facet.field().key())] = column;
            }
        }
    }
}
