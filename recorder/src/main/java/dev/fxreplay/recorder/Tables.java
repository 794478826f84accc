package dev.fxreplay.recorder;

import dev.fxreplay.recorder.Schema.Code;
import java.util.Arrays;

/** The texts and shapes since the last restart. They only grow, so an earlier frame can still be decoded with them. */
final class Tables {
    private static final int MAX_SHAPES = 1 << 18;

    final Texts texts = new Texts();
    private Shape[] shapes = new Shape[64];
    private int nextCode = Code.FIRST_SHAPE;

    Tables() {
        shapes[Code.RETURN_ZERO] = Shape.RETURN_ZERO;
        shapes[Code.RETURN] = Shape.RETURN;
        shapes[Code.SUBMIT] = Shape.SUBMIT;
    }

    void add(Shape shape) {
        if (nextCode == shapes.length) {
            Damage.check(nextCode < MAX_SHAPES, "a table of shapes is too large");
            shapes = Arrays.copyOf(shapes, 2 * nextCode);
        }
        shapes[nextCode++] = shape;
    }

    Shape shape(long code) {
        if (code < 0 || code >= nextCode) {
            throw new Damage("a shape is not defined");
        }
        return shapes[(int) code];
    }
}
