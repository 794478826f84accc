package dev.fxreplay.script.engine;

import dev.fxreplay.script.engine.Square.Entry;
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

    static final Comparator<SimObject> SEARCH_ORDER = (a, b) -> Long.compare(b.runOrder(), a.runOrder());

    private final World world;
    private final Square[] inside = new Square[PER_ROW * PER_ROW];
    private final Map<Long, Square> outside = new LinkedHashMap<>();

    /** Also lists the objects whose outline may reach beyond the squares next to their own. */
    private final Square large = new Square();

    private final Map<Integer, Entry> entries = new HashMap<>();
    private final List<Entry> stale = new ArrayList<>();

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

    /** Runs a scan for centres, and charges for it. */
    Scan search(Scan scan) {
        scanInside(scan, 0);
        int insideCount = scan.count();
        scanOutside(scan, 0);
        world.charge(scan.steps);
        scan.sortFrom(insideCount);
        return scan;
    }

    /** Those at most the radius from a point, in no useful order. The caller pays the steps. */
    List<SimObject> near(int x, int y, int radius, @Nullable Id id) {
        Scan scan = Scan.inCircle(x, y, radius, id);
        // Beyond the landscape the box could overflow, and miss an object that is nearer than those it finds.
        if (LANDSCAPE.contains(x, y)) {
            scanInside(scan, 0);
            scanOutside(scan, 0);
        }
        return scan.found();
    }

    /** The objects of an id, or of any, whose outline touches the box. */
    List<SimObject> touching(Box box, @Nullable Id id) {
        Scan scan = Scan.touching(box, id);
        scanInside(scan, SIDE);
        scanOutside(scan, SIDE);
        scan.visit(large, true);
        world.charge(scan.steps);
        List<SimObject> found = new ArrayList<>(scan.found());
        found.sort(Comparator.<SimObject>comparingInt(object -> firstPlace(Shapes.inWorld(object), box))
                .thenComparing(SEARCH_ORDER));
        return found;
    }

    private static int firstPlace(Box shape, Box box) {
        int top = Math.min(shape.y(), shape.bottom() - LEAST_HEIGHT);
        return place(Math.max(0, Math.max(shape.x(), box.x())), Math.max(0, Math.max(top, box.y())));
    }

    private void scanInside(Scan scan, int margin) {
        Box box = scan.box;
        int firstColumn = Math.max(0, index((long) box.x() - margin));
        int lastColumn = Math.min(PER_ROW - 1, index((long) box.x() + box.width() - 1 + margin));
        int lastRow = Math.min(PER_ROW - 1, index((long) box.y() + box.height() - 1 + margin));
        for (int row = Math.max(0, index((long) box.y() - margin)); row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                scan.visit(inside[row * PER_ROW + column], false);
            }
        }
    }

    private void scanOutside(Scan scan, int margin) {
        if (outside.isEmpty()) {
            return;
        }
        Box box = scan.box;
        int firstColumn = index((long) box.x() - margin);
        int lastColumn = index((long) box.x() + box.width() - 1 + margin);
        int firstRow = index((long) box.y() - margin);
        int lastRow = index((long) box.y() + box.height() - 1 + margin);
        if (Math.max(1, lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1L) > outside.size()) {
            for (Square square : outside.values()) {
                scan.visit(square, false);
            }
            return;
        }
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                Square square = outside.get(key(column, row));
                if (square != null) {
                    scan.visit(square, false);
                }
            }
        }
    }
}
