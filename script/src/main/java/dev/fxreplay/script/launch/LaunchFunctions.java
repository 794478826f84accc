package dev.fxreplay.script.launch;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.launch.Instance;
import dev.fxreplay.sim.launch.Scalars;
import dev.fxreplay.sim.launch.Spell;
import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.ValueMap;
import org.jspecify.annotations.Nullable;

/** Script functions for launch parameters. Scripts have no reals, so they give one as text and read one scaled. */
public final class LaunchFunctions {
    private LaunchFunctions() {}

    @Doc(
            "Launches a datablock. Parameters follow as names and values in turn, or as a map. Gives the spell, or nil if it was cancelled.")
    public static @Nullable Object LaunchSpell(
            Context context,
            @Nullable String datablock,
            @Nullable SimObject caster,
            @Nullable SimObject target,
            @Nullable Object... parameters) {
        @Nullable Object[] given = parameters.clone();
        for (int i = 1; i < given.length; i += 2) {
            // Below #strict 3 a 0 arrives as nil.
            given[i] = given[i] == null && context.strictLevel() < 3 ? (Object) 0 : given[i];
        }
        Host host = caster != null ? caster : context.globals();
        return host.call(Spell.LAUNCH, Args.of(given).after(datablock, target));
    }

    @Doc(
            "A field of a launched effect (by target and number), of a spell, or of the map that a start was given. A number is multiplied by the precision and rounded.")
    public static @Nullable Object GetLaunchField(
            Context context, @Nullable String field, @Nullable Object source, int number, int precision) {
        if (field == null) {
            return null;
        } else if (source instanceof ValueMap fields) {
            return scaled(fields.get(Scalars.key(field)), precision);
        }
        SimObject object = Args.of(null, source).get(1, SimObject.class);
        Instance instance = Instance.of(
                number == 0 ? object : context.world().effectsOf(object).byNumber(number));
        return instance == null ? null : scaled(instance.get(field), precision);
    }

    @Doc("A parameter of a spell. A number is multiplied by the precision and rounded.")
    public static @Nullable Object GetLaunchParameter(
            Context context, @Nullable String name, @Nullable SimObject spell, int precision) {
        Spell found = Spell.of(spell);
        return found == null || name == null ? null : scaled(found.parameter(name), precision);
    }

    @Doc(
            "Changes a parameter of a spell, as a <Datablock>Preactivate function may. A number is divided by the precision.")
    public static boolean SetLaunchParameter(
            Context context, @Nullable String name, @Nullable SimObject spell, @Nullable Object value, int precision) {
        Spell found = Spell.of(spell);
        if (found == null || name == null) {
            return false;
        }
        Object given = value == null && context.strictLevel() < 3 ? (Object) 0 : value;
        found.setParameter(
                name, given instanceof Integer whole && precision != 0 ? (Object) ((double) whole / precision) : given);
        return true;
    }

    @Doc("Who launched the spell.")
    public static @Nullable SimObject GetSpellCaster(Context context, @Nullable SimObject spell) {
        Spell found = Spell.of(spell);
        return found == null ? null : found.caster();
    }

    @Doc("Whom the spell is aimed at.")
    public static @Nullable SimObject GetSpellTarget(Context context, @Nullable SimObject spell) {
        Spell found = Spell.of(spell);
        return found == null ? null : found.target();
    }

    private static @Nullable Object scaled(@Nullable Object value, int precision) {
        if (value instanceof Number number) {
            return (int) Math.floor(number.doubleValue() * (precision == 0 ? 1 : precision) + 0.5);
        }
        return value;
    }
}
