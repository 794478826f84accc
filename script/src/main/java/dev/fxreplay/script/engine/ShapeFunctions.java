package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.VTX_SetPermanentUpd;
import static dev.fxreplay.script.engine.ObjectConstants.VTX_X;
import static dev.fxreplay.script.engine.ObjectConstants.VTX_Y;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.IntField;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Doc("Size, mass and shape")
public final class ShapeFunctions {
    static final IntField CONTACT_DENSITY = IntField.named("contactDensity", HostConstants.C4M_Solid);

    private ShapeFunctions() {}

    @Doc("Size in percent.")
    public static int GetCon(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? 0 : Size.percent(subject);
    }

    @Doc("Changes size. Reaching 100 calls `Initialize`, and reaching 0 deletes the object.")
    public static boolean DoCon(Context context, int percent, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            Size.change(subject, Size.FULL * percent / 100, false);
        }
        return subject != null;
    }

    @Doc("Sets size in percent.")
    public static boolean SetCon(Context context, int percent, @Nullable SimObject object) {
        return DoCon(context, percent - GetCon(context, object), object);
    }

    @Doc("The mass of a definition, or of an object with its contents.")
    public static long GetMass(Context context, @Nullable SimObject object, @Nullable Id id) {
        if (id != null) {
            Kind kind = Kind.of(context.world(), id);
            return kind == null ? NIL : kind.mass;
        }
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : Size.mass(subject);
    }

    @Doc("Sets an object's own mass at full size.")
    public static int SetMass(Context context, int mass, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject != null && Subject.set(context, subject, Size.OWN_MASS, mass - Kind.of(subject).mass) ? 1 : 0;
    }

    @Doc("Sets an object's outline, until its size, rotation or container changes.")
    public static boolean SetShape(Context context, int x, int y, int width, int height, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            Shapes.set(subject, new Box(x, y, width, height));
        }
        return subject != null;
    }

    @Doc("The width of an object's outline.")
    public static long GetObjWidth(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : Shapes.of(subject).width();
    }

    @Doc("The height of an object's outline.")
    public static long GetObjHeight(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : Shapes.of(subject).height();
    }

    @Doc("The y of an object's bottom edge at full size.")
    public static long GetDefBottom(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : subject.y() + Kind.of(subject).shape.bottom();
    }

    @Doc("How many vertices an object has.")
    public static long GetVertexNum(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : Shapes.vertices(subject).size();
    }

    @Doc("A `VTX_` property of a vertex, or of the last if there are fewer.")
    public static long GetVertex(Context context, int index, int property, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        List<Vertex> vertices = subject == null ? List.of() : Shapes.vertices(subject);
        return vertices.isEmpty()
                ? NIL
                : vertices.get(MathFunctions.bound(index, 0, vertices.size() - 1))
                        .get(property);
    }

    @Doc("Sets a property of a vertex.")
    public static boolean SetVertex(
            Context context, int index, int property, int value, @Nullable SimObject object, int permanence) {
        SimObject subject = context.orSelf(object);
        if (subject == null || subject.isDeleted() || index < 0 || index >= Vertex.MAX_COUNT) {
            return false;
        }
        List<Vertex> shown = Shapes.vertices(subject);
        List<Vertex> changed = permanence == 0 ? shown : Shapes.ownVertices(subject);
        if (index < changed.size()) {
            changed.set(index, changed.get(index).with(property, value));
        }
        if (permanence != 0) {
            Shapes.store(subject, Shapes.OWN_VERTICES, changed);
        }
        if (permanence == VTX_SetPermanentUpd) {
            Shapes.reset(subject);
        } else {
            Shapes.store(subject, Shapes.VERTICES, shown);
        }
        return true;
    }

    @Doc("Moves a vertex.")
    public static int SetVertexXY(Context context, int index, int x, int y, @Nullable SimObject object) {
        return SetVertex(context, index, VTX_X, x, object, 0) && SetVertex(context, index, VTX_Y, y, object, 0) ? 1 : 0;
    }

    @Doc("Adds a vertex, up to 30.")
    public static boolean AddVertex(Context context, int x, int y, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject == null || Shapes.vertices(subject).size() >= Vertex.MAX_COUNT) {
            return false;
        }
        List<Vertex> vertices = Shapes.vertices(subject);
        vertices.add(Vertex.CENTRE.at(x, y));
        Shapes.store(subject, Shapes.VERTICES, vertices);
        return true;
    }

    @Doc("Removes a vertex.")
    public static boolean RemoveVertex(Context context, int index, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject == null || index < 0 || index >= Shapes.vertices(subject).size()) {
            return false;
        }
        List<Vertex> vertices = Shapes.vertices(subject);
        vertices.remove(index);
        Shapes.store(subject, Shapes.VERTICES, vertices);
        return true;
    }

    @Doc("Sets the density from which material stops an object.")
    public static boolean SetContactDensity(Context context, int density, @Nullable SimObject object) {
        return Subject.set(context, object, CONTACT_DENSITY, density);
    }
}
