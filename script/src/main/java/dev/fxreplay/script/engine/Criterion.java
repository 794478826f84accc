package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Action;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_ActionTarget;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_And;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_AnyContainer;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_AtPoint;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_AtRect;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Category;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Container;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Controller;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Distance;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Exclude;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Func;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_ID;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_InRect;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Layer;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Not;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_OCF;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_OnLine;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Or;
import static dev.fxreplay.script.engine.ObjectConstants.C4FO_Owner;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Function;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A condition of FindObjects and its kin, read from the array that a {@code Find_} function made.
 *
 * @param id what every match has, if that is known
 * @param area where every match is, if that is known
 * @param byShape whether a match only has to touch the area, instead of having its centre there
 */
record Criterion(
        Predicate<SimObject> test,
        @Nullable Id id,
        @Nullable Box area,
        boolean byShape) {
    /** Null for anything that is not a condition; such are left out. */
    static @Nullable Criterion read(Context context, @Nullable Object value) {
        if (!(value instanceof ValueArray parts)) {
            return null;
        }
        context.world().charge(parts.size());
        int kind = number(parts, 0);
        return switch (kind) {
            case C4FO_Not -> not(read(context, parts.get(1)));
            case C4FO_And, C4FO_Or -> group(context, kind, parts);
            case C4FO_ID -> {
                Id id = TextFunctions.toId(parts.get(1));
                yield new Criterion(object -> object.id().equals(id), id, null, false);
            }
            case C4FO_InRect, C4FO_AtPoint, C4FO_AtRect, C4FO_OnLine, C4FO_Distance ->
                place(kind, number(parts, 1), number(parts, 2), number(parts, 3), number(parts, 4));
            case C4FO_Func, C4FO_Action -> named(context, kind, parts);
            default ->
                property(
                        kind,
                        number(parts, 1),
                        parts.get(1) instanceof SimObject other ? other : null,
                        number(parts, 2));
        };
    }

    static List<Criterion> readAll(Context context, List<@Nullable Object> values) {
        List<Criterion> criteria = new ArrayList<>();
        for (Object value : values) {
            Criterion criterion = read(context, value);
            if (criterion != null) {
                criteria.add(criterion);
            }
        }
        return criteria;
    }

    private static Criterion of(Predicate<SimObject> test) {
        return new Criterion(test, null, null, false);
    }

    private static @Nullable Criterion not(@Nullable Criterion inner) {
        return inner == null ? null : of(inner.test.negate());
    }

    private static @Nullable Criterion group(Context context, int kind, ValueArray parts) {
        if (parts.size() == 2) {
            return read(context, parts.get(1));
        }
        List<Criterion> inner = readAll(context, Arrays.asList(from(parts, 1)));
        return kind == C4FO_And ? all(inner) : any(inner);
    }

    private static @Nullable Criterion named(Context context, int kind, ValueArray parts) {
        if (!(parts.get(1) instanceof String name)) {
            return null;
        } else if (kind == C4FO_Action) {
            return of(object -> name.equals(actionName(object)));
        }
        @Nullable Object[] args = from(parts, 2);
        return of(object -> Conversions.truthOf(call(context, object, name, args)));
    }

    private static String actionName(SimObject object) {
        return object.ref(Actions.NAME) instanceof String name ? name : "";
    }

    private static @Nullable Criterion property(int kind, int number, @Nullable SimObject other, int second) {
        return switch (kind) {
            case C4FO_Exclude -> of(object -> object != other);
            case C4FO_OCF -> of(object -> Ocf.has(object, number));
            case C4FO_Category -> of(object -> number == 0 || (object.category() & number) != 0);
            case C4FO_ActionTarget ->
                of(object -> object.get(second > 0 ? Actions.SECOND_TARGET : Actions.TARGET) == other);
            case C4FO_Container -> of(object -> Inventory.container(object) == other);
            case C4FO_AnyContainer -> of(object -> Inventory.container(object) != null);
            case C4FO_Owner -> of(object -> object.get(ObjectFunctions.OWNER) == number);
            case C4FO_Controller -> of(object -> object.get(CoreFields.CONTROLLER) == number);
            case C4FO_Layer -> of(object -> object.get(ObjectFunctions.LAYER) == other);
            default -> null;
        };
    }

    private static Criterion place(int kind, int x, int y, int third, int fourth) {
        Box point = new Box(x, y, 1, 1);
        Box box = new Box(x, y, third, fourth);
        int radius = Math.abs(third);
        return switch (kind) {
            case C4FO_InRect ->
                new Criterion(object -> box.contains(object.get(Body.X), object.get(Body.Y)), null, box, false);
            case C4FO_AtPoint -> new Criterion(object -> Shapes.inWorld(object).contains(x, y), null, point, true);
            case C4FO_AtRect -> new Criterion(object -> Shapes.inWorld(object).overlaps(box), null, box, true);
            case C4FO_OnLine ->
                new Criterion(
                        object -> Shapes.inWorld(object).isCrossedBy(x, y, third, fourth),
                        null,
                        point.union(new Box(third, fourth, 1, 1)),
                        true);
            default ->
                new Criterion(
                        object -> Search.squaredDistance(object, x, y) <= radius * radius,
                        null,
                        new Box(x - radius, y - radius, 2 * radius + 1, 2 * radius + 1),
                        false);
        };
    }

    static Criterion all(List<Criterion> criteria) {
        Id id = null;
        Box area = null;
        boolean byShape = false;
        for (Criterion criterion : criteria) {
            id = id == null ? criterion.id : id;
            if (criterion.area != null && !byShape && (area == null || criterion.byShape)) {
                area = criterion.area;
                byShape = criterion.byShape;
            }
        }
        return new Criterion(object -> !anyGives(criteria, object, false), id, area, byShape);
    }

    private static Criterion any(List<Criterion> criteria) {

        Box area = null;
        for (Criterion criterion : criteria) {
            if (criterion.area == null || criterion.byShape) {
                area = null;
                break;
            }
            area = area == null ? criterion.area : area.union(criterion.area);
        }
        return new Criterion(object -> anyGives(criteria, object, true), null, area, false);
    }

    private static boolean anyGives(List<Criterion> criteria, SimObject object, boolean answer) {
        for (int i = 0; i < criteria.size(); i++) {
            if (criteria.get(i).test.test(object) == answer) {
                return true;
            }
        }
        return false;
    }

    static int number(ValueArray parts, int index) {
        return Conversions.intOrZero(parts.get(index));
    }

    static @Nullable Object[] from(ValueArray parts, int start) {
        @Nullable Object[] rest = new Object[Math.max(0, parts.size() - start)];
        for (int i = 0; i < rest.length; i++) {
            rest[i] = parts.get(start + i);
        }
        return rest;
    }

    /** Nil if the object has no such function. */
    static @Nullable Object call(Context context, SimObject object, String name, @Nullable Object... args) {
        Function function = context.program().scriptOf(object).find(name);
        return function == null ? null : function.call(context.world(), object, args);
    }
}
