package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.DamageCause;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.IntField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One attack. It reads both sides when it begins, so hooks may disarm, kill or strike back. */
final class Attack {
    private static final int CRITICAL_ODDS = 100;
    private static final int CRITICAL_BONUS = 50;
    private static final int MOST_FORCE = 200;

    private final SimObject attacker;
    private final SimObject defender;
    private final Weapon attacking;
    private final Weapon defending;
    private final List<HitLocation> locations;
    private final Scores guard;
    private final long defence;
    private final long hit;

    Attack(Fighter from, Fighter to, int hitScore) {
        attacker = from.object();
        defender = to.object();
        attacking = from.weapon();
        defending = to.weapon();
        locations = to.locations();
        guard = to.scores();
        defence = guard.defence(attacking.range());
        hit = (long) hitScore + (attacker.world().random(CRITICAL_ODDS) == 0 ? CRITICAL_BONUS : 0);
    }

    Outcome resolve() {
        if (hit < guard.dodge()) {
            return miss();
        }
        return hit > defence ? land(pick(locations)) : block();
    }

    private Outcome miss() {
        Blow blow = blow(null, 0, 0);
        if (!ask(attacking.style(), Hook.MISS, blow) && !ask(attacking.object(), Hook.MISS, blow)) {
            say(attacker, " misses ", defender, ".");
        }
        return Outcome.MISS;
    }

    private Outcome block() {
        Blow blow = blow(null, 0, 0);
        if (ask(defending.style(), Hook.BLOCK, blow)) {
            return Outcome.STYLE_BLOCK;
        } else if (hit > defence - guard.shield()) {
            say(defender, " blocks ", attacker, " with a shield.");
            return Outcome.SHIELD_BLOCK;
        } else if (defending.object() != null) {
            if (!ask(defending.object(), Hook.BLOCK, blow)) {
                say(defender, " parries ", attacker, ".");
            }
            return Outcome.WEAPON_BLOCK;
        }
        List<HitLocation> limbs = new ArrayList<>(locations);
        limbs.removeIf(location -> !location.blocks());
        if (limbs.isEmpty()) {
            return land(pick(locations));
        }
        HitLocation limb = pick(limbs);
        say(defender, " blocks ", attacker, " with the " + limb.name() + ".");
        land(limb);
        return Outcome.WEAPON_BLOCK;
    }

    private Outcome land(HitLocation location) {
        long force = Math.max(0, Math.min(hit - guard.dodge() / 2 - defence / 5, MOST_FORCE));
        int full = attacking.type().damage((int) (attacking.damage() * force / 100));
        int percent = (int) Math.min(100L * full / location.hitPoints(), Integer.MAX_VALUE);
        int damage = Math.min(full, 2 * location.hitPoints()) - location.armour();
        if (damage < 1) {
            say(attacker, " hits ", defender, " on the " + location.name() + ", to no effect.");
            return Outcome.ARMOUR;
        }
        Blow blow = blow(location.name(), percent, damage);
        boolean byWeapon = ask(attacking.object(), Hook.DAMAGE, blow);
        boolean byStyle = ask(attacking.style(), Hook.DAMAGE, blow);
        if (!byWeapon && !byStyle && !defender.isDeleted()) {
            harm(location, damage);
        }
        for (SimObject owner : Arrays.asList(attacking.object(), attacking.style())) {
            if (!defender.isDeleted()) {
                ask(owner, Hook.ATTACKED, blow);
            }
        }
        return Outcome.HIT;
    }

    private void harm(HitLocation location, int damage) {
        say(attacker, " hits ", defender, " on the " + location.name() + " for " + damage + ".");
        IntField wounds = Fighter.woundsAt(location.name());
        defender.set(wounds, (int) Math.min((long) defender.get(wounds) + damage, Integer.MAX_VALUE));
        DamageCause cause = attacking.object() == null ? DamageCause.ENERGY_PUNCHED : DamageCause.ENERGY_OBJECT_HIT;
        defender.hurt(damage, cause, attacker.get(CoreFields.CONTROLLER));
    }

    private HitLocation pick(List<HitLocation> among) {
        return among.get(attacker.world().random(among.size()));
    }

    private Blow blow(@Nullable String location, int percent, int damage) {
        return new Blow(attacker, defender, location, percent, damage, attacking.weapon(), defending.weapon());
    }

    /** An absent or failing hook answers false. */
    private static boolean ask(@Nullable SimObject owner, Hook hook, Blow blow) {
        if (owner == null || owner.isDeleted()) {
            return false;
        }
        Hooks.Handler handler = Battle.hook(owner.world().content(), owner.id(), hook);
        return handler != null
                && Boolean.TRUE.equals(owner.callback(
                        hook.symbol(), handler.site(), blow.toArgs(), (self, args) -> handler.run(owner, blow)));
    }

    private static void say(SimObject subject, String verb, SimObject object, String rest) {
        subject.world().log(subject.label() + verb + object.label() + rest);
    }
}
