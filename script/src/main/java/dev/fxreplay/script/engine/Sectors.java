package dev.fxreplay.script.engine;

import dev.fxreplay.sim.ObjectIndex;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The objects by the square of the landscape that their centre is in. A search of an area looks only at the squares that
 * it touches and, as in the game, gives its finds square by square and row by row, with all outside the landscape last.
 */
final class Sectors implements ObjectIndex {
    private static final int SIDE = 50;
    private static final int PER_ROW = LandscapeFunctions.SIZE / SIDE;
    private static final Box LANDSCAPE = new Box(0, 0, LandscapeFunctions.SIZE, LandscapeFunctions.SIZE);

    /** Low objects count as this high for the square in which they are found. */
    private static final int LEAST_HEIGHT = 18;

    private static final int MOST_STALE = 1024;
    private static final int USUAL_FINDS = 20;

    static final Comparator<SimObject> SEARCH_ORDER = (a, b) -> Long.compare(b.runOrder(), a.runOrder());

    private final World world;
    private final Square[] inside = new Square[PER_ROW * PER_ROW];
    private final Map<Long, Square> outside = new LinkedHashMap<>();

    /** Also lists the objects whose outline may reach beyond the squares next to their own. */
    private final Square large = new Square();

    private final Map<Integer, Entry> entries = new HashMap<>();
    private final List<Entry> stale = new ArrayList<>();

    /** What an object looked like when it was filed. */
    private static final class Entry {
        final SimObject object;
        int x;
        int y;
        long order;
        boolean isFiled;
        boolean isLarge;
        boolean isStale;

        Entry(SimObject object) {
            this.object = object;
        }
    }

    /** Entries in run order, with what a scan reads side by side in memory. */
    private static final class Square {
        Entry[] entries = new Entry[0];

        /** For each entry its id, then x and y in one. */
        long[] facts = new long[0];

        int size;

        void add(Entry entry) {
            if (size == entries.length) {
                entries = Arrays.copyOf(entries, 2 * size + 4);
                facts = Arrays.copyOf(facts, 2 * entries.length);
            }
            int at = placeOf(entry);
            shift(at, at + 1);
            entries[at] = entry;
            facts[2 * at] = entry.object.id().bits();
            facts[2 * at + 1] = (long) entry.x << 32 | Integer.toUnsignedLong(entry.y);
        }

        void remove(Entry entry) {
            int at = placeOf(entry);
            shift(at + 1, at);
        }

        private void shift(int from, int to) {
            System.arraycopy(entries, from, entries, to, size - from);
            System.arraycopy(facts, 2 * from, facts, 2 * to, 2 * (size - from));
            size += to - from;
        }

        private int placeOf(Entry entry) {
            int low = 0;
            for (int high = size; low < high; ) {
                int middle = (low + high) >>> 1;
                if (entries[middle].order < entry.order) {
                    low = middle + 1;
                } else {
                    high = middle;
                }
            }
            return low;
        }
    }

    private Sectors(World world) {
        this.world = world;
        Arrays.setAll(inside, i -> new Square());
        for (SimObject object = world.firstObject(); object != null; object = object.later()) {
            invalidate(object);
        }
    }

    /** Built when a match first searches an area. */
    static Sectors of(World world) {
        Sectors sectors = world.index() instanceof Sectors known ? known : new Sectors(world);
        world.setIndex(sectors);
        sectors.refresh();
        return sectors;
    }

    static void outlineChanged(SimObject object) {
        if (object.world().index() instanceof Sectors sectors && !object.isDeleted()) {
            sectors.invalidate(object);
        }
    }

    @Override
    public void invalidate(SimObject object) {
        Entry entry = entries.computeIfAbsent(object.number(), number -> new Entry(object));
        if (!entry.isStale) {
            entry.isStale = true;
            stale.add(entry);
        }
        if (stale.size() > MOST_STALE + 2 * world.objectCount()) {
            forgetDeleted();
        }
    }

    /** For a match that has stopped searching. */
    private void forgetDeleted() {
        for (Entry entry : stale) {
            if (entry.object.isDeleted()) {
                unfile(entry);
            }
        }
        stale.removeIf(entry -> entry.object.isDeleted());
    }

    /** All leave before any returns, since objects can swap their places in the run order. */
    private void refresh() {
        if (stale.isEmpty()) {
            return;
        }
        stale.forEach(this::unfile);
        for (Entry entry : stale) {
            entry.isStale = false;
            if (!entry.object.isDeleted()) {
                file(entry);
            }
        }
        stale.clear();
    }

    private void file(Entry entry) {
        SimObject object = entry.object;
        Box shape = Shapes.of(object);
        entry.x = object.x();
        entry.y = object.y();
        entry.order = object.runOrder();

        entry.isLarge = Math.min(shape.x(), shape.y()) <= -SIDE || Math.max(shape.right(), shape.bottom()) >= SIDE;
        entry.isFiled = true;
        squareOf(entry).add(entry);
        if (entry.isLarge) {
            large.add(entry);
        }
    }

    private void unfile(Entry entry) {
        if (entry.object.isDeleted()) {
            entries.remove(entry.object.number());
        }
        if (!entry.isFiled) {
            return;
        }
        entry.isFiled = false;
        Square square = squareOf(entry);
        square.remove(entry);
        if (square.size == 0 && !LANDSCAPE.contains(entry.x, entry.y)) {
            outside.remove(key(index(entry.x), index(entry.y)));
        }
        if (entry.isLarge) {
            large.remove(entry);
        }
    }

    private Square squareOf(Entry entry) {
        return LANDSCAPE.contains(entry.x, entry.y)
                ? inside[place(entry.x, entry.y)]
                : outside.computeIfAbsent(key(index(entry.x), index(entry.y)), key -> new Square());
    }

    private static int index(long coordinate) {
        return (int) Math.floorDiv(coordinate, SIDE);
    }

    private static long key(int column, int row) {
        return row * 0x1_0000_0007L + column;
    }

    private static int place(int x, int y) {
        return LANDSCAPE.contains(x, y) ? y / SIDE * PER_ROW + x / SIDE : Integer.MAX_VALUE;
    }

    /** The objects of an id, or of any, whose centre is in the box and at most the radius from its middle. */
    List<SimObject> centredIn(Box box, int radius, @Nullable Id id) {
        List<SimObject> found = new ArrayList<>(USUAL_FINDS);
        Scan scan = new Scan(box, radius, id, false, found);
        int steps = scanInside(box, 0, scan);
        int insideCount = found.size();
        world.charge(steps + scanOutside(box, 0, scan));
        if (found.size() > insideCount + 1) {
            found.subList(insideCount, found.size()).sort(SEARCH_ORDER);
        }
        return found;
    }

    /** Those at most the radius from a point, in no useful order. The caller pays the steps. */
    List<SimObject> near(int x, int y, int radius, @Nullable Id id) {
        Box box = Box.around(x, y, radius);
        Scan scan = new Scan(box, radius, id, false, new ArrayList<>(USUAL_FINDS));
        // Beyond the landscape the box could overflow, and miss an object that is nearer than those it finds.
        if (LANDSCAPE.contains(x, y)) {
            scanInside(box, 0, scan);
            scanOutside(box, 0, scan);
        }
        return scan.found;
    }

    /** The objects of an id, or of any, whose outline touches the box. */
    List<SimObject> touching(Box box, @Nullable Id id) {
        List<SimObject> found = new ArrayList<>();
        Scan scan = new Scan(box, Scan.ANY_RADIUS, id, true, found);
        world.charge(scanInside(box, SIDE, scan) + scanOutside(box, SIDE, scan) + scan(large, scan));
        found.sort(Comparator.<SimObject>comparingInt(object -> firstPlace(Shapes.inWorld(object), box))
                .thenComparing(SEARCH_ORDER));
        return found;
    }

    private static int firstPlace(Box shape, Box box) {
        int top = Math.min(shape.y(), shape.bottom() - LEAST_HEIGHT);
        return place(Math.max(0, Math.max(shape.x(), box.x())), Math.max(0, Math.max(top, box.y())));
    }

    /** One search. */
    record Scan(Box box, int radius, @Nullable Id id, boolean byOutline, List<SimObject> found) {
        static final int ANY_RADIUS = -1;
    }

    // Each scan gives the steps that it costs.

    private int scanInside(Box box, int margin, Scan scan) {
        int steps = 0;
        int firstColumn = Math.max(0, index((long) box.x() - margin));
        int lastColumn = Math.min(PER_ROW - 1, index((long) box.x() + box.width() - 1 + margin));
        int lastRow = Math.min(PER_ROW - 1, index((long) box.y() + box.height() - 1 + margin));
        for (int row = Math.max(0, index((long) box.y() - margin)); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                steps += scan(inside[row * PER_ROW + column], scan);
            }
        }
        return steps;
    }

    private int scanOutside(Box box, int margin, Scan scan) {
        if (outside.isEmpty()) {
            return 0;
        }
        int steps = 0;
        int firstColumn = index((long) box.x() - margin);
        int lastColumn = index((long) box.x() + box.width() - 1 + margin);
        int firstRow = index((long) box.y() - margin);
        int lastRow = index((long) box.y() + box.height() - 1 + margin);
        if (Math.max(1, lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1L) > outside.size()) {
            for (Square square : outside.values()) {
                steps += scan(square, scan);
            }
            return steps;
        }
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                Square square = outside.get(key(column, row));
                steps += square == null ? 0 : scan(square, scan);
            }
        }
        return steps;
    }

    private int scan(Square square, Scan scan) {
        for (int end = square.size; end > 0; end -= Long.SIZE) {
            int start = Math.max(0, end - Long.SIZE);
            for (long hits = hits(square.facts, start, end, scan); hits != 0; hits &= hits - 1) {
                Entry entry = square.entries[end - 1 - Long.numberOfTrailingZeros(hits)];
                if (!scan.byOutline
                        || (entry.isLarge == (square == large) && touches(Shapes.inWorld(entry.object), scan.box))) {
                    scan.found.add(entry.object);
                }
            }
        }
        return 1 + square.size;
    }

    /** A bit for each entry that has the id and the centre, the last lowest. Ids come in runs, but centres do not. */
    private static long hits(long[] facts, int start, int end, Scan scan) {
        long id = scan.id == null ? 0 : scan.id.bits();
        long hits = 0;
        for (int i = start; i < end; i++) {
            hits <<= 1;
            if (id == 0 || facts[2 * i] == id) {
                long centre = facts[2 * i + 1];
                hits |= scan.byOutline ? 1 : ~beyond(scan, (int) (centre >> 32), (int) centre) >>> 63;
            }
        }
        return hits;
    }

    /** Negative if the point is not in the scan's box or circle. */
    private static long beyond(Scan scan, int x, int y) {
        Box box = scan.box;
        if (scan.radius == Scan.ANY_RADIUS) {
            return ((long) x - box.x()) | (box.right() - 1L - x) | ((long) y - box.y()) | (box.bottom() - 1L - y);
        }
        long dx = (long) x - box.x() - scan.radius;
        long dy = (long) y - box.y() - scan.radius;
        return (long) scan.radius * scan.radius - (dx * dx + dy * dy);
    }

    /** The far edges count here, so that no narrower test misses anything. */
    private static boolean touches(Box shape, Box box) {
        return shape.x() < box.right()
                && box.x() <= shape.right()
                && shape.y() < box.bottom()
                && box.y() <= shape.bottom();
    }
}
