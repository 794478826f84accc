package dev.fxreplay.script.engine;

/** A rectangle that includes its left and top edges, but not the other two. */
record Box(int x, int y, int width, int height) {
    /** The square that holds a circle. */
    static Box around(int x, int y, int radius) {
        return new Box(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1);
    }

    int right() {
        return x + width;
    }

    int bottom() {
        return y + height;
    }

    boolean contains(int pointX, int pointY) {
        return pointX >= x && pointX < right() && pointY >= y && pointY < bottom();
    }

    boolean overlaps(Box other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }

    Box moved(int dx, int dy) {
        return new Box(x + dx, y + dy, width, height);
    }

    /** The smallest box around both. */
    Box union(Box other) {
        int left = Math.min(x, other.x);
        int top = Math.min(y, other.y);
        return new Box(left, top, Math.max(right(), other.right()) - left, Math.max(bottom(), other.bottom()) - top);
    }

    /** Whether the line from one point to the other touches this, with the game's integer rounding. */
    boolean isCrossedBy(int fromX, int fromY, int toX, int toY) {
        if (contains(fromX, fromY) || contains(toX, toY)) {
            return true;
        }
        if (!overlaps(new Box(fromX, fromY, 1, 1).union(new Box(toX, toY, 1, 1)))) {
            return false;
        }
        int dx = toX - fromX;
        int dy = toY - fromY;
        if (dx == 0 || dy == 0) {
            return true;
        }
        int yAtNearSide = fromY + dy * ((fromX < x ? x : right()) - fromX) / dx;
        int xAtNearEnd = fromX + dx * ((fromY < y ? y : bottom()) - fromY) / dy;
        return contains(x, yAtNearSide) || contains(xAtNearEnd, y);
    }
}
