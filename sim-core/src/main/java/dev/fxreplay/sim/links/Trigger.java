package dev.fxreplay.sim.links;

/**
 * An area that tells itself {@code EnterPlayer} and {@code ExitPlayer}. Crossings are noticed at the end of each tick,
 * from the positions of the scene's {@link Player}s.
 */
public sealed interface Trigger extends AssetKind {
    /** The edge is inside. */
    boolean contains(int pixelX, int pixelY);

    /** A rectangle from its top left corner. */
    record Box(int x, int y, int width, int height) implements Trigger {
        public Box {
            if (width < 0 || height < 0) {
                throw new IllegalArgumentException("a box cannot have a negative width or height");
            }
        }

        @Override
        public boolean contains(int pixelX, int pixelY) {
            return pixelX >= x && pixelX <= (long) x + width && pixelY >= y && pixelY <= (long) y + height;
        }
    }

    /** A circle about its centre. */
    record Circle(int x, int y, int radius) implements Trigger {
        public Circle {
            if (radius < 0) {
                throw new IllegalArgumentException("a circle cannot have a negative radius");
            }
        }

        @Override
        public boolean contains(int pixelX, int pixelY) {
            long dx = Math.abs((long) pixelX - x);
            long dy = Math.abs((long) pixelY - y);
            return dx <= radius && dy <= radius && dx * dx + dy * dy <= (long) radius * radius;
        }
    }
}
