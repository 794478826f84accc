package dev.fxreplay.script.active;

import dev.fxreplay.script.Mechanisms;
import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.script.runtime.Natives;
import dev.fxreplay.sim.Body;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.Ticks;
import dev.fxreplay.sim.active.ActiveCommand;
import dev.fxreplay.sim.active.ActiveEffect;
import dev.fxreplay.sim.active.ActiveEffects;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ValueArray;
import org.jspecify.annotations.Nullable;

/** Script functions for active and passive effects. An effect is given by its type's name, or by its number. */
public final class ActiveFunctions {
    public static final int AP_TicksPerSecond = Ticks.PER_SECOND;

    private ActiveFunctions() {}

    @Doc(
            "Interrupts the object's active effect and attaches a new one, for that many milliseconds or, with 0, until it is ended. Gives its number.")
    public static @Nullable Object SetActiveEffect(
            Context context,
            @Nullable String name,
            @Nullable SimObject target,
            int duration,
            @Nullable Object... parameters) {
        return issue(
                context, ActiveCommand.SET_ACTIVE, target, Args.of(parameters).after(name, duration));
    }

    @Doc(
            "Attaches a passive effect beside the others, for that many milliseconds or, with 0, until it is ended. Gives its number.")
    public static @Nullable Object AddPassiveEffect(
            Context context,
            @Nullable String name,
            @Nullable SimObject target,
            int duration,
            @Nullable Object... parameters) {
        return issue(
                context, ActiveCommand.ADD_PASSIVE, target, Args.of(parameters).after(name, duration));
    }

    @Doc("Ends an active or passive effect: the one with that number, or the oldest of that name.")
    public static @Nullable Object EndEffect(
            Context context, @Nullable Object effect, @Nullable SimObject target, boolean interrupt) {
        return issue(context, ActiveCommand.END, target, Args.of(effect, interrupt));
    }

    @Doc("Interrupts the object's active and passive effects, oldest first, until none is left.")
    public static void EndAllEffects(Context context, @Nullable SimObject target) {
        issue(context, ActiveCommand.END_ALL, target, Args.NONE);
    }

    @Doc("Makes an active or passive effect expire that many milliseconds after its start.")
    public static @Nullable Object SetEffectDuration(
            Context context, @Nullable Object effect, @Nullable SimObject target, int duration) {
        return issue(context, ActiveCommand.SET_DURATION, target, Args.of(effect, duration));
    }

    @Doc("Removes the object at the end of the tick, which interrupts its effects.")
    public static void DestroyLater(Context context, @Nullable SimObject target) {
        issue(context, ActiveCommand.DESTROY_LATER, target, Args.NONE);
    }

    @Doc("Makes the object a player's character, which takes locks, or with npc an NPC again.")
    public static void MakePlayer(Context context, @Nullable SimObject target, boolean npc) {
        issue(context, ActiveCommand.MAKE_PLAYER, target, npc ? Args.of(false) : Args.NONE);
    }

    @Doc("Movement input: sets the speed as SetXDir and SetYDir do. False if a lock made the object ignore it.")
    public static @Nullable Object Steer(Context context, int speedX, int speedY, @Nullable SimObject target) {
        return issue(context, ActiveCommand.STEER, target, Args.of(speedX, speedY));
    }

    @Doc("In an effect's start: holds a player still for as long as the effect lasts.")
    public static void FreezePlayer(Context context, @Nullable Object effect, @Nullable SimObject target) {
        ActiveEffect found = find(context, effect, target);
        if (found != null) {
            found.freezePlayer();
        }
    }

    @Doc("In an effect's start: ignores a player's movement input for as long as the effect lasts.")
    public static void DisableMovementInputs(Context context, @Nullable Object effect, @Nullable SimObject target) {
        ActiveEffect found = find(context, effect, target);
        if (found != null) {
            found.disableMovementInputs();
        }
    }

    @Doc("Milliseconds since an active or passive effect started.")
    public static long GetEffectElapsed(Context context, @Nullable Object effect, @Nullable SimObject target) {
        ActiveEffect found = find(context, effect, target);
        return found == null ? Natives.NIL : Ticks.toMillis(found.elapsedTicks());
    }

    @Doc("Milliseconds until an active or passive effect expires; 0 if it has no duration.")
    public static long GetEffectRemaining(Context context, @Nullable Object effect, @Nullable SimObject target) {
        ActiveEffect found = find(context, effect, target);
        return found == null ? Natives.NIL : Ticks.toMillis(found.remainingTicks());
    }

    @Doc(
            "The number of the oldest active or passive effect of that name, or if asked of a subtype; 0 if there is none.")
    public static int HasEffect(Context context, @Nullable String name, @Nullable SimObject target, boolean orSubtype) {
        SimObject entity = context.orSelf(target);
        ActiveEffect found = entity == null || name == null
                ? null
                : ActiveEffects.of(entity).find(name, orSubtype).orElse(null);
        return found == null ? 0 : found.number();
    }

    @Doc("The name of the object's active effect, or nil.")
    public static @Nullable String GetActiveEffect(Context context, @Nullable SimObject target) {
        SimObject entity = context.orSelf(target);
        ActiveEffect found =
                entity == null ? null : ActiveEffects.of(entity).active().orElse(null);
        return found == null ? null : found.type().name();
    }

    @Doc("The names of the object's active and passive effects, oldest first.")
    public static ValueArray GetAttachedEffects(Context context, @Nullable SimObject target) {
        SimObject entity = context.orSelf(target);
        ValueArray names = new ValueArray(0);
        if (entity != null) {
            ActiveEffects.of(entity)
                    .all()
                    .forEach(effect -> names.add(effect.type().name()));
        }
        return names;
    }

    @Doc("How many effects hold the player still.")
    public static int GetFreezeLocks(Context context, @Nullable SimObject target) {
        SimObject entity = context.orSelf(target);
        return entity == null ? 0 : ActiveEffects.of(entity).freezeLocks();
    }

    @Doc("How many effects have disabled the player's movement input.")
    public static int GetInputLocks(Context context, @Nullable SimObject target) {
        SimObject entity = context.orSelf(target);
        return entity == null ? 0 : ActiveEffects.of(entity).inputLocks();
    }

    @Doc("Whether the object is a player's character, and not an NPC.")
    public static boolean IsPlayerCharacter(Context context, @Nullable SimObject target) {
        SimObject entity = context.orSelf(target);
        return entity != null && entity.get(Body.PLAYER);
    }

    @Doc("The object's friction, in percent of the usual.")
    public static long GetFriction(Context context, @Nullable SimObject target) {
        SimObject entity = context.orSelf(target);
        return entity == null ? Natives.NIL : entity.get(Body.FRICTION);
    }

    @Doc("Sets the object's friction, in percent of the usual. It is plain state for the host engine.")
    public static void SetFriction(Context context, int percent, @Nullable SimObject target) {
        SimObject entity = context.orSelf(target);
        if (entity != null) {
            entity.set(Body.FRICTION, percent);
        }
    }

    private static @Nullable Object issue(
            Context context, ActiveCommand command, @Nullable SimObject target, Args args) {
        return Mechanisms.issue(context, command.command(), target, args);
    }

    /** By number it also finds an effect that is ending. */
    private static @Nullable ActiveEffect find(Context context, @Nullable Object effect, @Nullable SimObject target) {
        SimObject entity = context.orSelf(target);
        if (entity == null) {
            return null;
        } else if (effect instanceof String name) {
            return ActiveEffects.of(entity).find(name, false).orElse(null);
        }
        return ActiveEffect.of(entity.effects().byNumber(Args.of(effect).getInt(0)));
    }
}
