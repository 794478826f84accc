package dev.fxreplay.script.engine;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One search of an area, as it goes through the squares of {@link Sectors}: what it wants, and what it has found. */
final class Scan {
    private static final int USUAL_FINDS = 20;

    private enum Area {
        BOX,
        CIRCLE,
        OUTLINE
    }

    final Box box;
    private final Area area;

    /** The bits of the wanted id, or 0 for any. */
    private final long id;

    private @Nullable SimObject excluded;
    private SimObject[] found = new SimObject[USUAL_FINDS];
    private int count;

    /** What the search has cost. */
    int steps;

    private Scan(Area area, Box box, @Nullable Id id) {
        this.area = area;
        this.box = box;
        this.id = id == null ? 0 : id.bits();
    }

    /** For the objects of an id, or of any, whose centre is in the box. */
    static Scan inBox(Box box, @Nullable Id id) {
        return new Scan(Area.BOX, box, id);
    }

    /** For those whose centre is at most the radius from a point. */
    static Scan inCircle(int x, int y, int radius, @Nullable Id id) {
        return new Scan(Area.CIRCLE, Box.around(x, y, radius), id);
    }

    /** For those whose outline touches the box. */
    static Scan touching(Box box, @Nullable Id id) {
        return new Scan(Area.OUTLINE, box, id);
    }

    Scan without(@Nullable SimObject object) {
        excluded = object;
        return this;
    }

    int count() {
        return count;
    }

    /** The finds, in a list that the caller may rearrange and shorten. */
    List<SimObject> found() {
        return new Finds();
    }

    private final class Finds extends AbstractList<SimObject> {
        @Override
        public int size() {
            return count;
        }

        @Override
        public SimObject get(int index) {
            return found[Objects.checkIndex(index, count)];
        }

        @Override
        public SimObject set(int index, SimObject object) {
            SimObject before = get(index);
            found[index] = object;
            return before;
        }

        @Override
        public SimObject remove(int index) {
            SimObject removed = get(index);
            System.arraycopy(found, index + 1, found, index, --count - index);
            return removed;
        }
    }

    /** Looks at a square's objects, the last in run order first. A large outline counts only in the list of those. */
    void visit(Square square, boolean listsLarge) {
        steps += 1 + square.size;
        for (int end = square.size; end > 0; end -= Long.SIZE) {
            long hits = hits(square.facts, Math.max(0, end - Long.SIZE), end);
            if (area == Area.OUTLINE) {
                hits = keepTouching(hits, square.entries, end - 1, listsLarge);
            }
            take(hits, square.objects, end - 1);
        }
    }

    private long keepTouching(long hits, Square.Entry[] entries, int last, boolean large) {
        long kept = 0;
        for (long rest = hits; rest != 0; rest &= rest - 1) {
            Square.Entry entry = entries[last - Long.numberOfTrailingZeros(rest)];
            kept |= entry.isLarge == large && touches(entry.object) ? Long.lowestOneBit(rest) : 0;
        }
        return kept;
    }

    private void take(long hits, SimObject[] objects, int last) {
        if (count + Long.bitCount(hits) > found.length) {
            found = Arrays.copyOf(found, 2 * (count + Long.bitCount(hits)));
        }
        SimObject[] into = found;
        int size = count;
        for (long rest = hits; rest != 0; rest &= rest - 1) {
            SimObject object = objects[last - Long.numberOfTrailingZeros(rest)];
            into[size] = object;
            size += object == excluded ? 0 : 1;
        }
        count = size;
    }

    /** Puts the finds from that one on in the order of the game's searches. */
    void sortFrom(int first) {
        if (count > first + 1) {
            Arrays.sort(found, first, count, Sectors.SEARCH_ORDER);
        }
    }

    /** A bit for each entry that has the id and the centre, the last lowest. Ids come in runs, but centres do not. */
    private long hits(long[] facts, int start, int end) {
        long left = box.x();
        long top = box.y();
        long right = box.right() - 1L;
        long bottom = box.bottom() - 1L;
        long radius = Integer.toUnsignedLong(box.width()) >> 1;
        long hits = 0;
        for (int i = start; i < end; i++) {
            hits <<= 1;
            if (id == 0 || facts[2 * i] == id) {
                long x = facts[2 * i + 1] >> 32;
                long y = (int) facts[2 * i + 1];
                // Negative for a centre outside.
                long margin = 0;
                if (area == Area.CIRCLE) {
                    long dx = x - left - radius;
                    long dy = y - top - radius;
                    margin = radius * radius - (dx * dx + dy * dy);
                } else if (area == Area.BOX) {
                    margin = (x - left) | (right - x) | (y - top) | (bottom - y);
                }
                hits |= ~margin >>> 63;
            }
        }
        return hits;
    }

    /** The far edges count here, so that no narrower test misses anything. */
    private boolean touches(SimObject object) {
        Box shape = Shapes.inWorld(object);
        return shape.x() < box.right()
                && box.x() <= shape.right()
                && shape.y() < box.bottom()
                && box.y() <= shape.bottom();
    }
}
