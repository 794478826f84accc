package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.ScriptError;
import org.jspecify.annotations.Nullable;

/** The commands of battles, as inputs and call events name them. The target is the fighter. */
public enum BattleCommand implements Command.Handler {
    /** Defender, and a hit score for this attack alone if any. Gives the {@link Outcome}'s code, or nil if there is no defender. */
    ATTACK("ResolveAttack"),
    /** Object or natural weapon's name, damage type, base damage, range, style, skill; or nothing, to disarm. An id for weapon or style creates such an object. */
    WIELD("WieldWeapon"),
    /** Hit, dodge, shield, parry, bonus; nil keeps a score. */
    SET_SCORES("SetBattleScores"),
    /** Name, hit points, armour, whether it blocks. */
    SET_LOCATION("SetHitLocation");

    @SuppressWarnings("ImmutableEnumChecker") // A name and this constant.
    private final Command command;

    BattleCommand(String name) {
        command = new Command(name, this);
    }

    public Command command() {
        return command;
    }

    @Override
    public @Nullable Object run(Host target, Args args) {
        SimObject object = target.asObjectFor(command.name());
        Fighter fighter = Fighter.of(object);
        switch (this) {
            case ATTACK -> {
                SimObject defender = args.get(0, SimObject.class);
                return defender == null
                        ? null
                        : new Attack(
                                        fighter,
                                        Fighter.of(defender),
                                        args.getInt(1, fighter.scores().hit()))
                                .resolve()
                                .code();
            }
            case WIELD -> fighter.store(args.get(0) == null ? null : Weapon.of(withObjects(object.world(), args)));
            case SET_SCORES -> Scores.change(object, args);
            case SET_LOCATION -> fighter.store(HitLocation.of(args));
        }
        return null;
    }

    private static Args withObjects(World world, Args args) {
        @Nullable Object[] values = args.asList().toArray();
        for (int i = 0; i < values.length; i++) {
            if (values[i] instanceof Id id && world.content().definition(id) == null) {
                throw new ScriptError("the content has no definition " + id);
            }
            values[i] = values[i] instanceof Id id ? world.spawn(id, null, Args.NONE) : values[i];
        }
        return Args.of(values);
    }
}
