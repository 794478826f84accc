package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.OCF_FightReady;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.SimObject;
import org.jspecify.annotations.Nullable;

@Doc("Actions")
public final class ActionFunctions {
    private ActionFunctions() {}

    @Doc("The name of an object's action, or `Idle`.")
    public static @Nullable String GetAction(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? null : subject.ref(Actions.NAME) instanceof String name ? name : "Idle";
    }

    @Doc("Starts one of the caller's actions: its `StartCall` runs, then the old one's `AbortCall`.")
    public static boolean SetAction(
            Context context,
            @Nullable String name,
            @Nullable SimObject target,
            @Nullable SimObject secondTarget,
            boolean forced) {
        return ObjectSetAction(context, context.self(), name, target, secondTarget, forced);
    }

    @Doc("`SetAction` for another object.")
    public static boolean ObjectSetAction(
            Context context,
            @Nullable SimObject object,
            @Nullable String name,
            @Nullable SimObject target,
            @Nullable SimObject secondTarget,
            boolean forced) {
        return object != null
                && name != null
                && Actions.start(
                        object, name, target, secondTarget, forced ? Actions.Change.FORCED : Actions.Change.ABORTED);
    }

    @Doc("Whether an object has no action.")
    public static @Nullable Boolean ActIdle(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? null : Actions.current(subject) == null;
    }

    @Doc("The `Procedure` of an object's action.")
    public static @Nullable String GetProcedure(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? null : Actions.procedure(subject);
    }

    @Doc("How many frames the action has lasted.")
    public static long GetActTime(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : Actions.time(subject);
    }

    @Doc("The action's phase.")
    public static long GetPhase(Context context, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : Actions.phase(subject);
    }

    @Doc("Sets the action's phase, up to its `Length`.")
    public static boolean SetPhase(Context context, int phase, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        Action action = subject == null ? null : Actions.current(subject);
        if (subject == null || action == null) {
            return false;
        }
        Actions.setPhase(subject, action, MathFunctions.bound(phase, 0, action.length));
        return true;
    }

    @Doc("The action's first or second target.")
    public static @Nullable SimObject GetActionTarget(Context context, int index, @Nullable SimObject object) {
        return index == 0 || index == 1
                ? Subject.get(context, object, index == 0 ? Actions.TARGET : Actions.SECOND_TARGET)
                : null;
    }

    @Doc("Sets both targets.")
    public static boolean SetActionTargets(
            Context context, @Nullable SimObject target, @Nullable SimObject secondTarget, @Nullable SimObject object) {
        return Subject.set(context, object, Actions.TARGET.field(), target)
                && Subject.set(context, object, Actions.SECOND_TARGET.field(), secondTarget);
    }

    @Doc("For `ATTACH`, the object's own vertex times 256 plus the target's.")
    public static boolean SetActionData(Context context, int data, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        boolean noSuchVertex = (data & 255) >= Vertex.MAX_COUNT || data >> 8 >= Vertex.MAX_COUNT;
        return subject != null
                && !subject.isDeleted()
                && !(noSuchVertex && Attachment.isAttached(subject))
                && Subject.set(context, subject, Actions.DATA, data);
    }

    @Doc("The direction that an object faces.")
    public static long GetDir(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, Actions.DIR);
    }

    @Doc("Turns an object, if its action has that direction.")
    public static boolean SetDir(Context context, int dir, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            Actions.turn(subject, dir);
        }
        return subject != null;
    }

    @Doc("The `COMD_` direction in which an object wants to move.")
    public static long GetComDir(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, Actions.COM_DIR);
    }

    @Doc("Sets that direction.")
    public static boolean SetComDir(Context context, int comDir, @Nullable SimObject object) {
        return Subject.set(context, object, Actions.COM_DIR, comDir);
    }

    @Doc("Gives two objects the action `Fight`, unless one is not ready or refuses.")
    public static boolean FightWith(Context context, @Nullable SimObject opponent, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        Hook reject = new Hook("RejectFight");
        if (subject == null
                || opponent == null
                || !Ocf.has(subject, OCF_FightReady)
                || !Ocf.has(opponent, OCF_FightReady)
                || reject.ask(opponent, opponent)
                || reject.ask(subject, subject)) {
            return false;
        }
        ObjectSetAction(context, subject, "Fight", opponent, null, false);
        ObjectSetAction(context, opponent, "Fight", subject, null, false);
        return true;
    }

    @Doc("False: nothing stands on the ground.")
    public static boolean AdjustWalkRotation(Context context) {
        return false;
    }
}
