package dev.fxreplay.script.engine;

import static dev.fxreplay.script.engine.ObjectConstants.COMD_Stop;
import static dev.fxreplay.script.engine.ObjectConstants.DIR_Left;
import static dev.fxreplay.script.engine.ObjectConstants.NO_OWNER;
import static dev.fxreplay.script.runtime.Natives.NIL;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.IntField;
import org.jspecify.annotations.Nullable;

@Doc("Energy, damage and death")
public final class EnergyFunctions {
    private static final int PER_POINT = SimObject.ENERGY_PER_POINT;
    private static final int HARD_BLOW = 10;

    private EnergyFunctions() {}

    @Doc("Energy in points.")
    public static long GetEnergy(Context context, @Nullable SimObject object) {
        return points(context, object, CoreFields.ENERGY);
    }

    @Doc(
            "Changes energy by points, or if exact by thousandths. A living object's effects filter the change, and it dies at 0.")
    public static boolean DoEnergy(
            Context context, int change, @Nullable SimObject object, boolean exact, int cause, int playerPlusOne) {
        SimObject subject = context.orSelf(object);
        if (subject == null) {
            return false;
        }
        int code = cause == 0 ? DamageCause.ENERGY_SCRIPT.code() : cause;
        subject.doEnergy(exact ? change : SimObject.energyOf(change), code, Subject.culprit(context, playerPlusOne));
        return true;
    }

    @Doc("The damage that an object has taken.")
    public static long GetDamage(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, CoreFields.DAMAGE);
    }

    @Doc("Changes damage and calls `Damage`. The effects of an object that is not alive filter the change.")
    public static boolean DoDamage(
            Context context, int change, @Nullable SimObject object, int cause, int playerPlusOne) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            subject.doDamage(change, cause, Subject.culprit(context, playerPlusOne));
        }
        return subject != null;
    }

    @Doc("Whether an object is alive.")
    public static @Nullable Boolean GetAlive(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, CoreFields.ALIVE);
    }

    @Doc("Sets that flag alone, with no callbacks.")
    public static boolean SetAlive(Context context, boolean alive, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            subject.setAlive(alive);
        }
        return subject != null;
    }

    @Doc("Stops all effects and calls `Death`. An effect may revive the object unless the death is forced.")
    public static boolean Kill(Context context, @Nullable SimObject object, boolean forced) {
        SimObject subject = context.orSelf(object);
        if (subject == null || !subject.isAlive()) {
            return false;
        }
        if (Subject.culprit(context, 0) == PlayerFunctions.ONLY_OWNER) {
            subject.blame(PlayerFunctions.ONLY_OWNER);
        }
        subject.kill(forced);
        return true;
    }

    @Doc("The player behind the latest loss of energy, or -1.")
    public static int GetKiller(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, CoreFields.KILLER, NO_OWNER);
    }

    @Doc("Sets that player to 0 or to nobody.")
    public static boolean SetKiller(Context context, int player, @Nullable SimObject object) {
        return PlayerFunctions.canOwn(context.world(), player)
                && Subject.set(context, object, CoreFields.KILLER, player);
    }

    @Doc("The caller strikes an object, which may catch the blow. Without a strength, their `Fight` physicals decide.")
    public static boolean Punch(Context context, @Nullable SimObject target, int strength) {
        SimObject attacker = context.self();
        if (attacker == null || target == null) {
            return false;
        }
        int defence = Physical.FIGHT.of(target);
        int blow = strength != 0 || defence == 0
                ? strength
                : MathFunctions.bound(5 * Physical.FIGHT.of(attacker) / defence, 0, HARD_BLOW);
        if (blow == 0) {
            return true;
        }
        boolean caught = new Hook("QueryCatchBlow").ask(target, attacker);
        int loss = caught && blow > 1 ? blow / 2 : blow;
        target.doEnergy(
                SimObject.energyOf(-loss), DamageCause.ENERGY_PUNCHED.code(), attacker.get(CoreFields.CONTROLLER));
        target.set(Actions.COM_DIR, COMD_Stop);
        if (caught || !knockBack(target, attacker.get(Actions.DIR) == DIR_Left ? -1 : 1, blow)) {
            return false;
        }
        target.set(CoreFields.KILLER, attacker.get(CoreFields.CONTROLLER));
        new Hook("CatchBlow").call(target, blow, attacker);
        return true;
    }

    @Doc("Breath in points.")
    public static long GetBreath(Context context, @Nullable SimObject object) {
        return points(context, object, Life.BREATH);
    }

    @Doc("Changes breath, up to the `Breath` physical. What breathes refills it on every fifth frame.")
    public static boolean DoBreath(Context context, int change, @Nullable SimObject object) {
        SimObject subject = context.orSelf(object);
        if (subject != null) {
            long breath = subject.get(Life.BREATH) + (long) change * PER_POINT;
            subject.set(Life.BREATH, breath < 0 ? 0 : (int) Math.min(breath, Physical.BREATH.of(subject)));
            Life.wake(subject);
        }
        return subject != null;
    }

    @Doc("Mana in points.")
    public static int GetMagicEnergy(Context context, @Nullable SimObject object) {
        return Subject.get(context, object, Life.MAGIC_ENERGY, 0) / PER_POINT;
    }

    @Doc("Changes mana, up to the `Magic` physical. A change that does not fit fails, unless it may be made in part.")
    public static boolean DoMagicEnergy(Context context, int change, @Nullable SimObject object, boolean partly) {
        SimObject subject = context.orSelf(object);
        if (subject == null) {
            return false;
        }
        int mana = subject.get(Life.MAGIC_ENERGY);
        int most = Physical.MAGIC.of(subject);
        int wanted = mana + change * PER_POINT;
        boolean fits = change > 0 ? wanted <= most : wanted >= 0;
        if (!fits && (!partly || mana == (change > 0 ? most : 0))) {
            return false;
        }
        subject.set(Life.MAGIC_ENERGY, MathFunctions.bound(wanted, 0, most));
        Life.wake(subject);
        for (SimObject item = Inventory.first(subject); item != null; item = Inventory.next(item)) {
            Life.wake(item);
        }
        return true;
    }

    @Doc("True: structures need no power.")
    public static @Nullable Boolean EnergyCheck(Context context, int energy, @Nullable SimObject object) {
        return context.orSelf(object) == null ? null : true;
    }

    @Doc("False: structures need no power.")
    public static @Nullable Boolean CheckEnergyNeedChain(Context context, @Nullable SimObject object) {
        return context.orSelf(object) == null ? null : false;
    }

    private static long points(Context context, @Nullable SimObject object, IntField field) {
        SimObject subject = context.orSelf(object);
        return subject == null ? NIL : subject.get(field) / PER_POINT;
    }

    private static boolean knockBack(SimObject target, int sign, int blow) {
        if (blow >= HARD_BLOW
                && Motion.tumble(target, target.get(Actions.DIR), sign * Fixed.of(3, 2), -2 * Fixed.ONE)) {
            return true;
        }
        boolean reels = Actions.start(target, "GetPunched");
        if (reels) {
            Motion.setSpeed(target, sign * Fixed.of(5, 2), 0);
        }
        return reels;
    }
}
