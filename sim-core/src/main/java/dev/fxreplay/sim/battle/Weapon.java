package dev.fxreplay.sim.battle;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one side of a battle fights with.
 *
 * @param weapon a wielded object, or the name of a natural weapon, which has no hooks
 * @param damage the base damage
 * @param style the combat style: an object whose definition has hooks
 * @param skill the name of the weapon skill, for hooks to read
 */
public record Weapon(
        Object weapon,
        DamageType type,
        int damage,
        Range range,
        @Nullable SimObject style,
        @Nullable String skill) {
    /** The highest base damage. */
    public static final int MAX_DAMAGE = 100_000;

    /** What an object fights with until it is given something else. */
    public static final Weapon FIST = natural("fist", DamageType.IMPACT, 10);

    public Weapon {
        if (!(weapon instanceof SimObject) && !(weapon instanceof String)) {
            throw new ScriptError("a weapon is an object or a natural weapon's name, not " + Values.show(weapon));
        } else if (damage < 0 || damage > MAX_DAMAGE) {
            throw new ScriptError("base damage must be 0 to " + MAX_DAMAGE + ", not " + damage);
        }
    }

    /** An object at close range, without style or skill. */
    public static Weapon wielded(SimObject weapon, DamageType type, int damage) {
        return new Weapon(weapon, type, damage, Range.CLOSE, null, null);
    }

    /** A part of the body at close range, without style or skill. */
    public static Weapon natural(String name, DamageType type, int damage) {
        return new Weapon(name, type, damage, Range.CLOSE, null, null);
    }

    public Weapon withRange(Range other) {
        return new Weapon(weapon, type, damage, other, style, skill);
    }

    public Weapon withStyle(@Nullable SimObject other) {
        return new Weapon(weapon, type, damage, range, other, skill);
    }

    public Weapon withSkill(@Nullable String other) {
        return new Weapon(weapon, type, damage, range, style, other);
    }

    /** The wielded object, or null for a natural weapon. */
    public @Nullable SimObject object() {
        return weapon instanceof SimObject object ? object : null;
    }

    /** The six parts in order, with type and range as lower-case words. */
    public ValueArray toArray() {
        return ValueArray.of(weapon, word(type), damage, word(range), style, skill);
    }

    Args toArgs() {
        return Args.of(weapon, word(type), damage, word(range), style, skill);
    }

    static Weapon of(Args args) {
        return new Weapon(
                args.require(0, Object.class),
                parse("damage type", args.require(1, String.class), DamageType.values()),
                args.getInt(2),
                parse("range", Objects.requireNonNullElse(args.get(3, String.class), "close"), Range.values()),
                args.get(4, SimObject.class),
                args.get(5, String.class));
    }

    /** Null if the wielded object is gone. */
    static @Nullable Weapon of(ValueArray array) {
        Args args = Args.of(array.get(0), array.get(1), array.get(2), array.get(3), array.get(4), array.get(5));
        return args.get(0) == null ? null : of(args);
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static <E extends Enum<E>> E parse(String what, String word, E[] constants) {
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(word)) {
                return constant;
            }
        }
        throw new ScriptError("the " + what + " must be one of "
                + Arrays.toString(constants).toLowerCase(Locale.ROOT) + ", not " + Values.show(word));
    }
}
