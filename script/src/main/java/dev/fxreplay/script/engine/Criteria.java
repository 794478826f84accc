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
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.Values;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tests objects against the arrays that the {@code Find_} functions make: a {@code C4FO_} number, then operands. */
final class Criteria {
    /** So that a circle's box fits in an int. */
    private static final int LARGEST_RADIUS = 1 << 29;

    private Criteria() {}

    /** The value if it is a criterion, or else null; as in the game, other values are left out. */
    static @Nullable ValueArray valid(Context context, @Nullable Object value) {
        if (!(value instanceof ValueArray parts)) {
            return null;
        }
        context.world().charge(1);
        boolean valid = switch (number(parts, 0)) {
            case C4FO_Not -> valid(context, parts.refAt(1)) != null;
            case C4FO_And, C4FO_Or -> parts.size() != 2 || valid(context, parts.refAt(1)) != null;
            case C4FO_Func, C4FO_Action -> parts.refAt(1) instanceof String;
            case C4FO_Exclude,
                    C4FO_InRect,
                    C4FO_AtPoint,
                    C4FO_AtRect,
                    C4FO_OnLine,
                    C4FO_Distance,
                    C4FO_ID,
                    C4FO_OCF,
                    C4FO_Category,
                    C4FO_ActionTarget,
                    C4FO_Container,
                    C4FO_AnyContainer,
                    C4FO_Owner,
                    C4FO_Controller,
                    C4FO_Layer -> true;
            default -> false;
        };
        return valid ? parts : null;
    }

    static boolean test(Context context, ValueArray criterion, SimObject object) {
        int kind = number(criterion, 0);
        // The commonest stays small enough to be inlined.
        return kind == C4FO_Exclude ? criterion.refAt(1) != object : test(context, kind, criterion, object);
    }

    private static boolean test(Context context, int kind, ValueArray criterion, SimObject object) {
        int first = number(criterion, 1);
        int second = number(criterion, 2);
        Object operand = Values.live(criterion.refAt(1));
        return switch (kind) {
            case C4FO_Not -> anyGives(context, criterion, object, false);
            case C4FO_And -> !anyGives(context, criterion, object, false);
            case C4FO_Or -> anyGives(context, criterion, object, true);
            case C4FO_ID -> object.id().equals(operand != null ? operand : TextFunctions.toId(first));
            case C4FO_InRect -> area(criterion).contains(object.x(), object.y());
            case C4FO_AtPoint, C4FO_AtRect -> Shapes.inWorld(object).overlaps(area(criterion));
            case C4FO_OnLine ->
                Shapes.inWorld(object).isCrossedBy(first, second, number(criterion, 3), number(criterion, 4));
            case C4FO_Distance ->
                Search.squaredDistance(object, first, second) <= (long) radius(criterion) * radius(criterion);
            case C4FO_OCF -> Ocf.has(object, first);
            case C4FO_Category -> first == 0 || (object.category() & first) != 0;
            case C4FO_Action ->
                Objects.requireNonNullElse(object.ref(Actions.NAME), "").equals(operand);
            case C4FO_ActionTarget -> object.get(second > 0 ? Actions.SECOND_TARGET : Actions.TARGET) == operand;
            case C4FO_Container -> Inventory.container(object) == operand;
            case C4FO_AnyContainer -> Inventory.container(object) != null;
            case C4FO_Owner -> object.get(ObjectFunctions.OWNER) == first;
            case C4FO_Controller -> object.get(CoreFields.CONTROLLER) == first;
            case C4FO_Layer -> object.get(ObjectFunctions.LAYER) == operand;
            default -> Conversions.truthOf(call(context, criterion, object));
        };
    }

    private static boolean anyGives(Context context, ValueArray group, SimObject object, boolean answer) {
        context.world().charge(group.size());
        for (int i = 1; i < group.size(); i++) {
            ValueArray inner = valid(context, group.refAt(i));
            if (inner != null && test(context, inner, object) == answer) {
                return true;
            }
        }
        return false;
    }

    /** The box around the place that a criterion names. */
    static Box area(ValueArray place) {
        int x = number(place, 1);
        int y = number(place, 2);
        return switch (number(place, 0)) {
            case C4FO_AtPoint -> new Box(x, y, 1, 1);
            case C4FO_OnLine -> new Box(x, y, 1, 1).union(new Box(number(place, 3), number(place, 4), 1, 1));
            case C4FO_Distance -> Box.around(x, y, radius(place));
            default -> new Box(x, y, number(place, 3), number(place, 4));
        };
    }

    static int radius(ValueArray circle) {
        return (int) Math.min(Math.abs((long) number(circle, 3)), LARGEST_RADIUS);
    }

    static int number(ValueArray parts, int index) {
        long bits = parts.bitsAt(index);
        return Values.hasRef(bits) ? 0 : (int) bits;
    }

    static @Nullable Object[] from(ValueArray parts, int start) {
        @Nullable Object[] rest = new Object[Math.max(0, parts.size() - start)];
        for (int i = 0; i < rest.length; i++) {
            rest[i] = parts.get(start + i);
        }
        return rest;
    }

    /** Calls the function that a Find_Func or Sort_Func names; nil if the object has none. */
    static @Nullable Object call(Context context, ValueArray parts, SimObject object) {
        Function function = parts.refAt(1) instanceof String name
                ? context.program().scriptOf(object).find(name)
                : null;
        return function == null ? null : function.call(context.world(), object, from(parts, 2));
    }
}
