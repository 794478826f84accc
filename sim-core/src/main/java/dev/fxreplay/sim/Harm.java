package dev.fxreplay.sim;

import dev.fxreplay.sim.event.CoreFields;

/** The rules for energy, damage and death. */
final class Harm {
    private Harm() {}

    /** Returns the change that the effects let through. */
    static int doEnergy(SimObject object, int change, int cause, int player) {
        boolean wasEmpty = object.energy() == 0;
        if (change < 0 || cause == DamageCause.ENERGY_OBJECT_HIT.code()) {
            object.blame(player);
        }
        boolean filtered = object.isAlive() && object.effects().size() > 0;
        int amount = filtered ? filter(object, change, cause, player) : change;
        if (filtered && amount == 0) {
            return 0;
        }
        long sum = (long) object.energy() + amount;
        int energy = sum < 0 ? 0 : (int) Math.min(sum, object.maxEnergy());
        object.set(CoreFields.ENERGY, energy);
        if (energy == 0 && !wasEmpty && object.isAlive()) {
            object.kill(false);
        }
        return amount;
    }

    /** Returns the change that the effects let through. */
    static int doDamage(SimObject object, int change, int cause, int player) {
        boolean filtered = !object.isAlive() && object.effects().size() > 0;
        int amount = filtered ? filter(object, change, cause, player) : change;
        if (filtered && amount == 0) {
            return 0;
        }
        object.set(CoreFields.DAMAGE, Math.max(object.damage() + amount, 0));
        if (!object.isDeleted()) {
            object.definition.behavior().damaged(object, amount, player);
        }
        return amount;
    }

    /** The Damage chain: bottom-up, each callback on the last result, until nothing is left. */
    private static int filter(SimObject object, int change, int cause, int player) {
        int amount = change;
        EffectStack stack = object.effects();
        Effect effect = stack.firstListening(Binding.DAMAGE, 0);
        // A change of 0 reaches the bottom effect alone.
        while (effect != null && (amount != 0 || effect.index() == 0)) {
            EffectHandler handler = effect.binding.damage;
            if (handler != null && effect.priority != 0) {
                amount = Callbacks.damage(effect, handler, amount, cause, player);
            }
            effect = stack.nextListening(Binding.DAMAGE, effect);
        }
        return amount;
    }

    static void blast(SimObject object, int level, int player) {
        object.doDamage(level, DamageCause.DAMAGE_BLAST.code(), player);
        if (object.isAlive()) {
            object.doEnergy(SimObject.energyOf(-level / 3), DamageCause.ENERGY_BLAST.code(), player);
        }
        int threshold = object.definition.blastIncinerate();
        if (threshold != 0 && object.damage() >= threshold) {
            object.incinerate(player, true, null);
        }
    }

    static boolean kill(SimObject object, boolean forced) {
        if (!object.isAlive()) {
            return false;
        }
        int killer = object.get(CoreFields.KILLER);
        object.set(CoreFields.ALIVE, false);
        object.world().removing.stopAll(object.effects(), StopReason.DIED);
        if ((forced || !object.isAlive()) && !object.isDeleted()) {
            object.set(CoreFields.ALIVE, false);
            object.definition.behavior().died(object, killer);
        }
        return true;
    }
}
