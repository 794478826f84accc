package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.VTX_CNAT;
import static dev.fxreplay.script.engine.ObjectConstants.VTX_Friction;
import static dev.fxreplay.script.engine.ObjectConstants.VTX_X;

import dev.fxreplay.script.pack.Section;
import java.util.ArrayList;
import java.util.List;

/** A point of an object that touches the landscape, relative to the object's centre. */
record Vertex(int x, int y, int side, int friction) {
    static final int MAX_COUNT = 30;
    static final Vertex CENTRE = new Vertex(0, 0, 0, 0);

    static List<Vertex> readAll(Section core) {
        int count = Math.max(0, Math.min(core.number("Vertices", 0), MAX_COUNT));
        int[] xs = core.numbers("VertexX", count);
        int[] ys = core.numbers("VertexY", count);
        int[] sides = core.numbers("VertexCNAT", count);
        int[] frictions = core.numbers("VertexFriction", count);
        List<Vertex> vertices = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            vertices.add(new Vertex(xs[i], ys[i], sides[i], frictions[i]));
        }
        return List.copyOf(vertices);
    }

    /** By a {@code VTX_} constant; any other number means y. */
    int get(int property) {
        return property == VTX_X ? x : property == VTX_CNAT ? side : property == VTX_Friction ? friction : y;
    }

    Vertex with(int property, int value) {
        return switch (property) {
            case VTX_X -> at(value, y);
            case VTX_CNAT -> new Vertex(x, y, value, friction);
            case VTX_Friction -> new Vertex(x, y, side, value);
            default -> at(x, value);
        };
    }

    Vertex at(int newX, int newY) {
        return new Vertex(newX, newY, side, friction);
    }
}
