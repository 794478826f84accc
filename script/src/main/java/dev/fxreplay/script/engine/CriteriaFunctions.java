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
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Distance;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Func;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Mass;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Multiple;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Random;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Reverse;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Speed;
import static dev.fxreplay.script.engine.ObjectConstants.C4SO_Value;
import static dev.fxreplay.script.engine.ObjectConstants.NO_OWNER;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

@Doc("Search criteria")
public final class CriteriaFunctions {
    private CriteriaFunctions() {}

    @Doc("Objects that do not meet a criterion.")
    public static ValueArray Find_Not(Context context, @Nullable Object criterion) {
        return pair(C4FO_Not, criterion);
    }

    @Doc("Objects that meet all criteria.")
    public static ValueArray Find_And(Context context, @Nullable Object... criteria) {
        return group(C4FO_And, criteria);
    }

    @Doc("Objects that meet any criterion.")
    public static ValueArray Find_Or(Context context, @Nullable Object... criteria) {
        return group(C4FO_Or, criteria);
    }

    @Doc("All objects but one, which is the caller if left out.")
    public static @Nullable ValueArray Find_Exclude(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? null : pair(C4FO_Exclude, subject);
    }

    @Doc("Objects with an id.")
    public static ValueArray Find_ID(Context context, @Nullable Id id) {
        return pair(C4FO_ID, id);
    }

    @Doc("Objects whose centre is in a rectangle. All places are relative to the caller.")
    public static ValueArray Find_InRect(Context context, int x, int y, int width, int height) {
        return ValueArray.ofInts(C4FO_InRect, x + Subject.x(context), y + Subject.y(context), width, height);
    }

    @Doc("Objects whose outline holds a point.")
    public static ValueArray Find_AtPoint(Context context, int x, int y) {
        return ValueArray.ofInts(C4FO_AtPoint, x + Subject.x(context), y + Subject.y(context));
    }

    @Doc("Objects whose outline overlaps a rectangle.")
    public static ValueArray Find_AtRect(Context context, int x, int y, int width, int height) {
        return ValueArray.ofInts(C4FO_AtRect, x + Subject.x(context), y + Subject.y(context), width, height);
    }

    @Doc("Objects whose outline a line crosses.")
    public static ValueArray Find_OnLine(Context context, int x, int y, int toX, int toY) {
        return ValueArray.ofInts(
                C4FO_OnLine,
                x + Subject.x(context),
                y + Subject.y(context),
                toX + Subject.x(context),
                toY + Subject.y(context));
    }

    @Doc("Objects whose centre is in a circle, rim included.")
    public static ValueArray Find_Distance(Context context, int radius, int x, int y) {
        return ValueArray.ofInts(C4FO_Distance, x + Subject.x(context), y + Subject.y(context), radius);
    }

    @Doc("Objects with any of some `OCF_` flags.")
    public static ValueArray Find_OCF(Context context, int flags) {
        return ValueArray.ofInts(C4FO_OCF, flags);
    }

    @Doc("Objects with any of some `C4D_` categories.")
    public static ValueArray Find_Category(Context context, int category) {
        return ValueArray.ofInts(C4FO_Category, category);
    }

    @Doc("Objects with an action.")
    public static ValueArray Find_Action(Context context, @Nullable String action) {
        return pair(C4FO_Action, action);
    }

    @Doc("Objects with that first action target.")
    public static ValueArray Find_ActionTarget(Context context, @Nullable SimObject target) {
        return ValueArray.of(C4FO_ActionTarget, target, 0);
    }

    @Doc("Objects with that second action target.")
    public static ValueArray Find_ActionTarget2(Context context, @Nullable SimObject target) {
        return ValueArray.of(C4FO_ActionTarget, target, 1);
    }

    @Doc("Objects in a container.")
    public static ValueArray Find_Container(Context context, @Nullable SimObject container) {
        return pair(C4FO_Container, container);
    }

    @Doc("Objects outside.")
    public static ValueArray Find_NoContainer(Context context) {
        return Find_Container(context, null);
    }

    @Doc("Objects in any container.")
    public static ValueArray Find_AnyContainer(Context context) {
        return ValueArray.of(C4FO_AnyContainer);
    }

    @Doc("Objects with an owner.")
    public static ValueArray Find_Owner(Context context, int player) {
        return ValueArray.ofInts(C4FO_Owner, player);
    }

    @Doc("Objects with a controller.")
    public static ValueArray Find_Controller(Context context, int player) {
        return ValueArray.ofInts(C4FO_Controller, player);
    }

    @Doc("No objects, as nobody is hostile.")
    public static ValueArray Find_Hostile(Context context, int player) {
        return group(C4FO_Or);
    }

    @Doc("Objects of player 0 or of nobody.")
    public static ValueArray Find_Allied(Context context, int player) {
        return group(C4FO_Or, Find_Owner(context, NO_OWNER), Find_Owner(context, PlayerFunctions.ONLY_OWNER));
    }

    @Doc("Objects on a layer.")
    public static ValueArray Find_Layer(Context context, @Nullable SimObject layer) {
        return pair(C4FO_Layer, layer);
    }

    @Doc("Objects in which a function gives true.")
    public static ValueArray Find_Func(Context context, @Nullable String function, @Nullable Object... args) {
        return ValueArray.copyOf(Args.of(args).after(C4FO_Func, function).asList());
    }

    @Doc("Nearest first.")
    public static ValueArray Sort_Distance(Context context, int x, int y) {
        return ValueArray.ofInts(C4SO_Distance, x + Subject.x(context), y + Subject.y(context));
    }

    @Doc("In random order.")
    public static ValueArray Sort_Random(Context context) {
        return ValueArray.of(C4SO_Random);
    }

    @Doc("Objects at rest first.")
    public static ValueArray Sort_Speed(Context context) {
        return ValueArray.of(C4SO_Speed);
    }

    @Doc("Lightest first.")
    public static ValueArray Sort_Mass(Context context) {
        return ValueArray.of(C4SO_Mass);
    }

    @Doc("Cheapest first.")
    public static ValueArray Sort_Value(Context context) {
        return ValueArray.of(C4SO_Value);
    }

    @Doc("By a function's result, lowest first.")
    public static ValueArray Sort_Func(Context context, @Nullable String function, @Nullable Object... args) {
        return ValueArray.copyOf(Args.of(args).after(C4SO_Func, function).asList());
    }

    @Doc("The other way round.")
    public static ValueArray Sort_Reverse(Context context, @Nullable ValueArray order) {
        return ValueArray.of(C4SO_Reverse, order);
    }

    @Doc("By the first order, and by the next where that ties.")
    public static ValueArray Sort_Multiple(Context context, @Nullable Object... orders) {
        return group(C4SO_Multiple, orders);
    }

    private static ValueArray pair(int kind, @Nullable Object operand) {
        ValueArray array = new ValueArray(2);
        array.set(0, Values.intBits(kind), null);
        array.set(1, operand);
        return array;
    }

    private static ValueArray group(int kind, @Nullable Object... criteria) {
        ValueArray group = ValueArray.of(kind);
        // As in the game, the first nil ends the list.
        for (int i = 0; i < criteria.length && Conversions.truthOf(criteria[i]); i++) {
            group.add(criteria[i]);
        }
        return group;
    }
}
