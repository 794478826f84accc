package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.VTX_Friction;
import static dev.fxreplay.script.engine.ObjectConstants.VTX_X;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.List;

/** An object's outline and vertices: its definition's, at its size and rotation, unless a script has set others. */
final class Shapes {
    private static final TypedField<ValueArray> BOX = TypedField.named("shape", ValueArray.class);

    /** Four numbers for each vertex. These last until the next {@link #reset}. */
    static final TypedField<ValueArray> VERTICES = TypedField.named("vertices", ValueArray.class);

    /** These stand in for the definition's. */
    static final TypedField<ValueArray> OWN_VERTICES = TypedField.named("ownVertices", ValueArray.class);

    private Shapes() {}

    /** Relative to the object's centre. */
    static Box of(SimObject object) {
        if (object.ref(BOX.field()) instanceof ValueArray box) {
            return new Box((int) box.bitsAt(0), (int) box.bitsAt(1), (int) box.bitsAt(2), (int) box.bitsAt(3));
        }
        Kind kind = Kind.of(object);
        Box box = kind.shape;
        int percent = percent(object, kind);
        if (percent != 100) {
            int widthPercent = kind.stretches ? percent : 100;
            box = new Box(
                    box.x() * widthPercent / 100,
                    box.y() * percent / 100,
                    box.width() * widthPercent / 100,
                    box.height() * percent / 100);
        }
        if (rotation(object, kind) == 0) {
            return box;
        }
        int radius = MathFunctions.distance(0, 0, box.x(), box.y()) + 2;
        return new Box(-radius, -radius, 2 * radius, 2 * radius);
    }

    static Box inWorld(SimObject object) {
        return of(object).moved(object.x(), object.y());
    }

    static void set(SimObject object, Box box) {
        object.set(BOX, ValueArray.of(box.x(), box.y(), box.width(), box.height()));
        Sectors.outlineChanged(object);
    }

    /** As in the game, any change of size, rotation, container or definition undoes a script's shape. */
    static void reset(SimObject object) {
        Sectors.outlineChanged(object);
        if (!Kind.of(object).isLine) {
            object.set(BOX, null);
            object.set(VERTICES, null);
        }
    }

    private static int percent(SimObject object, Kind kind) {
        return kind.isLine ? 100 : Size.percent(object);
    }

    private static int rotation(SimObject object, Kind kind) {
        return kind.rotates && !kind.isLine ? object.get(Motion.ROTATION) : 0;
    }

    static Vertex vertex(SimObject object, int index) {
        List<Vertex> vertices = vertices(object);
        return index >= 0 && index < vertices.size() ? vertices.get(index) : Vertex.CENTRE;
    }

    /** A list that the caller may change. */
    static List<Vertex> vertices(SimObject object) {
        if (object.ref(VERTICES.field()) instanceof ValueArray numbers) {
            return decode(numbers);
        }
        Kind kind = Kind.of(object);
        int percent = percent(object, kind);
        int angle = rotation(object, kind) * Fixed.ONE;
        int sin = Fixed.sin(angle);
        int cos = Fixed.cos(angle);
        List<Vertex> vertices = ownVertices(object);
        for (int i = 0; i < vertices.size(); i++) {
            Vertex vertex = vertices.get(i);
            int x = kind.stretches ? vertex.x() * percent / 100 : vertex.x();
            int y = vertex.y() * percent / 100;
            vertices.set(i, vertex.at(Fixed.scale(cos * x - sin * y, 1), Fixed.scale(sin * x + cos * y, 1)));
        }
        return vertices;
    }

    /** Upright and at full size; a list that the caller may change. */
    static List<Vertex> ownVertices(SimObject object) {
        return object.ref(OWN_VERTICES.field()) instanceof ValueArray numbers
                ? decode(numbers)
                : new ArrayList<>(Kind.of(object).vertices);
    }

    static void store(SimObject object, TypedField<ValueArray> field, List<Vertex> vertices) {
        ValueArray numbers = new ValueArray(0);
        for (Vertex vertex : vertices) {
            for (int property = VTX_X; property <= VTX_Friction; property++) {
                numbers.add(vertex.get(property));
            }
        }
        object.set(field, numbers);
    }

    private static List<Vertex> decode(ValueArray numbers) {
        List<Vertex> vertices = new ArrayList<>();
        for (int i = 0; i < numbers.size(); i += 4) {
            vertices.add(
                    new Vertex((int) numbers.bitsAt(i), (int) numbers.bitsAt(i + 1), (int) numbers.bitsAt(i + 2), (int)
                            numbers.bitsAt(i + 3)));
        }
        return vertices;
    }
}
