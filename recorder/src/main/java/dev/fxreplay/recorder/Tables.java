package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.Code;
import java.util.Arrays;

/** The texts and shapes since the last restart. They only grow, so an earlier frame can still be decoded with them. */
final class Tables {
    private static final int MAX_SHAPES = 1 << 18;

    final Texts texts = new Texts();
    private Shape[] shapes = new Shape[64];
    private int nextCode = Code.FIRST_SHAPE;

    void add(Shape shape) {
        if (nextCode == shapes.length) {
            Damage.check(nextCode < MAX_SHAPES, "a table of shapes is too large");
            shapes = Arrays.copyOf(shapes, 2 * nextCode);
        }
        shapes[nextCode++] = shape;
    }

    Shape shape(long code) {
        Damage.check(code >= Code.FIRST_SHAPE && code < nextCode, "a shape is not defined");
        return shapes[(int) code];
    }
}
