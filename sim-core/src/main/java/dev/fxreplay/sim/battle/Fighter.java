package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.IntField;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An object as one side of a battle. Each change is a command, so from outside a callback it is an input. */
public final class Fighter {
    /** Hit locations of one body. */
    public static final int MAX_LOCATIONS = 256;

    private static final Field WIELDED = Field.named("battle.wielded");
    private static final Field NATURAL = Field.named("battle.natural");
    private static final Field LOCATIONS = Field.named("battle.locations");

    /** The hit points of the one location that a body has until it is given others. */
    private static final int WHOLE_BODY = 100;

    private final SimObject object;

    private Fighter(SimObject object) {
        this.object = object;
    }

    public static Fighter of(SimObject object) {
        return new Fighter(object);
    }

    public SimObject object() {
        return object;
    }

    /** Attacks once. An attack that an error cut short counts as a miss. */
    public Outcome attack(SimObject defender) {
        return attack(Args.of(defender));
    }

    /** Attacks once, with that hit score in place of the fighter's own. */
    public Outcome attack(SimObject defender, int hit) {
        return attack(Args.of(defender, hit));
    }

    private Outcome attack(Args args) {
        return Outcome.of(Args.of(issue(BattleCommand.ATTACK, args)).getInt(0));
    }

    /** Takes up a weapon. A natural one also stays as what the fighter falls back on. */
    public Fighter wield(Weapon weapon) {
        issue(BattleCommand.WIELD, weapon.toArgs());
        return this;
    }

    /** Puts the wielded object away, and falls back on the natural weapon. */
    public Fighter disarm() {
        issue(BattleCommand.WIELD, Args.NONE);
        return this;
    }

    public Fighter setScores(Scores scores) {
        issue(
                BattleCommand.SET_SCORES,
                Args.of(scores.hit(), scores.dodge(), scores.shield(), scores.parry(), scores.bonus()));
        return this;
    }

    /** Adds a location, or replaces the one of that name. */
    public Fighter setLocation(HitLocation location) {
        issue(
                BattleCommand.SET_LOCATION,
                Args.of(location.name(), location.hitPoints(), location.armour(), location.blocks()));
        return this;
    }

    private @Nullable Object issue(BattleCommand command, Args args) {
        return object.isDeleted() ? null : object.call(command.command(), args);
    }

    /** The wielded weapon while its object exists, or else the natural one. */
    public Weapon weapon() {
        Weapon wielded = object.peek(WIELDED) instanceof ValueArray data ? Weapon.of(data) : null;
        if (wielded != null) {
            return wielded;
        }
        return object.peek(NATURAL) instanceof ValueArray data ? Objects.requireNonNull(Weapon.of(data)) : Weapon.FIST;
    }

    public Scores scores() {
        return Scores.of(object);
    }

    /** In the order in which they were set; a single {@code body} of 100 hit points if none was. */
    public List<HitLocation> locations() {
        if (!(object.peek(LOCATIONS) instanceof ValueArray array)) {
            return List.of(new HitLocation("body", WHOLE_BODY, 0, false));
        }
        List<HitLocation> locations = new ArrayList<>(array.size());
        for (int i = 0; i < array.size(); i++) {
            locations.add(HitLocation.of((ValueArray) Objects.requireNonNull(array.refAt(i))));
        }
        return locations;
    }

    /** The default damage that has landed on that location, before the effect stack had its say. */
    public int wounds(String location) {
        return object.get(woundsAt(location));
    }

    static IntField woundsAt(String location) {
        return IntField.named("battle.wounds." + location);
    }

    void store(@Nullable Weapon weapon) {
        if (weapon != null && weapon.object() == null) {
            object.set(NATURAL, weapon.toArray());
        }
        object.set(WIELDED, weapon == null || weapon.object() == null ? null : weapon.toArray());
    }

    void store(HitLocation location) {
        if (object.peek(LOCATIONS) == null) {
            object.set(LOCATIONS, ValueArray.of(location.toArray()));
            return;
        }
        List<HitLocation> known = locations();
        int index = 0;
        while (index < known.size() && !known.get(index).name().equals(location.name())) {
            index++;
        }
        if (index == MAX_LOCATIONS) {
            throw new ScriptError("a body has at most " + MAX_LOCATIONS + " hit locations");
        }
        object.setElement(LOCATIONS, List.of(index), location.toArray());
    }
}
