package dev.fxreplay.script.lang;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Equality;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.script.runtime.Ref;
import dev.fxreplay.script.runtime.Variables;
import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.EffectHandler;
import dev.fxreplay.sim.EffectStack;
import dev.fxreplay.sim.Fire;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The effect stacks. Without a target, each function means the global stack. */
@Doc("Effects")
public final class EffectFunctions {
    public static final int FX_OK = 0;
    public static final int FX_Effect_Deny = EffectHandler.DENY;
    public static final int FX_Effect_Annul = EffectHandler.MERGE;
    public static final int FX_Effect_AnnulDoCalls = EffectHandler.MERGE_SUSPENDING;
    public static final int FX_Execute_Kill = EffectHandler.DENY;
    public static final int FX_Stop_Deny = EffectHandler.DENY;
    public static final int FX_Start_Deny = EffectHandler.DENY;

    public static final int FX_Call_Normal = 0;
    public static final int FX_Call_Temp = 1;
    public static final int FX_Call_TempAddForRemoval = 2;
    public static final int FX_Call_RemoveClear = 3;
    public static final int FX_Call_RemoveDeath = 4;

    public static final int FX_Call_DmgScript = 0;
    public static final int FX_Call_DmgBlast = 1;
    public static final int FX_Call_DmgFire = 2;
    public static final int FX_Call_DmgChop = 3;
    public static final int FX_Call_Energy = 32;
    public static final int FX_Call_EngScript = 32;
    public static final int FX_Call_EngBlast = 33;
    public static final int FX_Call_EngObjHit = 34;
    public static final int FX_Call_EngFire = 35;
    public static final int FX_Call_EngBaseRefresh = 36;
    public static final int FX_Call_EngAsphyxiation = 37;
    public static final int FX_Call_EngCorrosion = 38;
    public static final int FX_Call_EngStruct = 39;
    public static final int FX_Call_EngGetPunched = 40;

    private EffectFunctions() {}

    @Doc("Adds an effect. Returns its number, or that of the effect that took it over, or 0 if it was refused.")
    public static int AddEffect(
            Context context,
            @Nullable String name,
            @Nullable SimObject target,
            int priority,
            int interval,
            @Nullable SimObject commandTarget,
            @Nullable Id commandId,
            @Nullable Object value1,
            @Nullable Object value2,
            @Nullable Object value3,
            @Nullable Object value4) {
        Args parameters = parameters(value1, value2, value3, value4);
        return stack(context, target).add(orEmpty(name), priority, interval, commandTarget, commandId, parameters);
    }

    @Doc("Removes the index-th effect that matches the name, or without a name the one with that number.")
    public static boolean RemoveEffect(
            Context context, @Nullable String name, @Nullable SimObject target, int index, boolean withoutCallbacks) {
        return stack(context, target).remove(name, index, withoutCallbacks);
    }

    @Doc("An effect's number (query 0), name (1), priority (2), interval (3), command target (4), command id (5) or"
            + " age (6); nil if there is no such effect.")
    public static @Nullable Object GetEffect(
            Context context, @Nullable String name, @Nullable SimObject target, int index, int query, int maxPriority) {
        Effect effect = stack(context, target).find(name, index, maxPriority);
        if (effect == null) {
            return null;
        }
        return switch (query) {
            case 0 -> effect.number();
            case 1 -> Equality.distinct(effect.name());
            case 2 -> effect.priority();
            case 3 -> effect.interval();
            case 4 -> effect.commandTarget();
            case 5 -> effect.commandId();
            case 6 -> effect.age();
            default -> null;
        };
    }

    @Doc("How many live effects match the name.")
    public static int GetEffectCount(
            Context context, @Nullable String name, @Nullable SimObject target, int maxPriority) {
        return stack(context, target).count(name, maxPriority);
    }

    @Doc("Renames an effect. An interval of 0 or more also replaces its own and resets its age.")
    public static boolean ChangeEffect(
            Context context,
            @Nullable String name,
            @Nullable SimObject target,
            int index,
            @Nullable String newName,
            int newInterval) {
        return stack(context, target).change(name, index, orEmpty(newName), newInterval);
    }

    @Doc("Asks the effects about a newcomer: -1 if one vetoes it, the number of one that takes it over, or else 0.")
    public static long CheckEffect(
            Context context,
            @Nullable String name,
            @Nullable SimObject target,
            int priority,
            int interval,
            @Nullable Object value1,
            @Nullable Object value2,
            @Nullable Object value3,
            @Nullable Object value4) {
        EffectStack stack = stack(context, target);
        boolean nothingToAsk = stack.size() == 0 || orEmpty(name).isEmpty();
        int answer = stack.check(orEmpty(name), priority, interval, parameters(value1, value2, value3, value4));
        return nothingToAsk ? Natives.NIL : answer;
    }

    @Doc("A numbered variable of the effect with that number.")
    public static Ref EffectVar(Context context, int index, @Nullable SimObject target, int number) {
        return Variables.reference(Variables.effect(target, number, context), Variables.effectField(index));
    }

    @Doc("Calls `Fx<name><callback>` for the effect with that number.")
    public static @Nullable Object EffectCall(
            Context context,
            @Nullable SimObject target,
            int number,
            @Nullable String callback,
            @Nullable Object... arguments) {
        return stack(context, target).call(number, orEmpty(callback), Args.of(arguments));
    }

    @Doc("The built-in fire's Start, for effects that are fires of their own.")
    public static int FxFireStart(
            Context context,
            @Nullable SimObject target,
            int number,
            int temporary,
            int causedBy,
            boolean blasted,
            @Nullable SimObject source) {
        Effect effect = Variables.effect(target, number, context);
        return effect == null
                ? FX_Start_Deny
                : Fire.HANDLER.start(effect, temporary, Args.of(causedBy, blasted, source));
    }

    @Doc("The built-in fire's Timer.")
    public static int FxFireTimer(Context context, @Nullable SimObject target, int number, int age) {
        Effect effect = Variables.effect(target, number, context);
        return effect == null ? FX_Execute_Kill : Fire.HANDLER.timer(effect, age);
    }

    @Doc("The built-in fire's Stop.")
    public static int FxFireStop(Context context, @Nullable SimObject target, int number, int reason) {
        Effect effect = Variables.effect(target, number, context);
        return effect == null ? FX_OK : Fire.HANDLER.stop(effect, reason);
    }

    @Doc("The built-in fire's description.")
    public static @Nullable Object FxFireInfo(Context context, @Nullable SimObject target, int number) {
        Effect effect = Variables.effect(target, number, context);
        EffectHandler.Custom info = Fire.HANDLER.custom("Info");
        return effect == null || info == null ? null : info.call(effect, Args.NONE);
    }

    private static EffectStack stack(Context context, @Nullable SimObject target) {
        return context.world().effectsOf(target);
    }

    private static Args parameters(
            @Nullable Object value1, @Nullable Object value2, @Nullable Object value3, @Nullable Object value4) {
        if (value2 == null && value3 == null && value4 == null) {
            return value1 == null ? Args.NONE : Args.of(value1);
        }
        return Args.of(value1, value2, value3, value4);
    }

    private static String orEmpty(@Nullable String text) {
        return Objects.requireNonNullElse(text, "");
    }
}
