package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.Command;
import dev.fxreplay.sim.Definition;
import dev.fxreplay.sim.Host;
import dev.fxreplay.sim.ObjectBehavior;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Container;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One launch. It is an object that holds the parameters, and lasts while any of its effects has yet to start or end. */
public final class Spell {
    /** The effects of one launch. */
    public static final int MAX_EFFECTS = 10_000;

    /** The kind of object that a spell is. Deleting one ends the effects that it would have ended later. */
    public static final Definition DEFINITION = Definition.builder("FXSP")
            .behavior(new ObjectBehavior() {
                @Override
                public void deleting(SimObject object) {
                    Agenda.cutShort(object);
                }
            })
            .build();

    /**
     * On the caster or the world: the datablock's name, a target if any, and the parameters as a map or as names and
     * values in turn. Gives the spell's object, or nil if the launch was cancelled.
     */
    public static final Command LAUNCH = new Command("LaunchSpell", Launching::run);

    static final TypedField<SimObject> CASTER = TypedField.named("launch.caster", SimObject.class);
    static final TypedField<SimObject> TARGET = TypedField.named("launch.target", SimObject.class);
    static final TypedField<ValueMap> PARAMETERS = TypedField.named("launch.parameters", ValueMap.class);

    private final SimObject object;

    Spell(SimObject object) {
        this.object = object;
    }

    /** The spell that an object is, or null. */
    public static @Nullable Spell of(@Nullable Object value) {
        return value instanceof SimObject object && object.id().equals(DEFINITION.id()) ? new Spell(object) : null;
    }

    /**
     * Launches a spell, or any other datablock as a spell of that one effect. From outside a callback this is an input.
     *
     * @param parameters numbers, strings and objects, by names that start with {@code _}
     * @return empty if the launch was cancelled, or failed
     */
    public static Optional<Spell> launch(
            Datablock datablock, Host caster, @Nullable SimObject target, Map<String, ?> parameters) {
        ValueMap sorted = new ValueMap();
        new TreeMap<>(parameters).forEach((name, value) -> sorted.put(name, Scalars.normal(value)));
        return Optional.ofNullable(of(caster.call(LAUNCH, datablock.name(), target, sorted)));
    }

    public SimObject object() {
        return object;
    }

    public @Nullable SimObject caster() {
        return object.get(CASTER);
    }

    public @Nullable SimObject target() {
        return object.get(TARGET);
    }

    /** A parameter, or null. */
    public @Nullable Object parameter(String name) {
        return object.peek(PARAMETERS.field()) instanceof ValueMap all ? all.get(Scalars.key(name)) : null;
    }

    /** Changes a parameter, from inside a callback. Only a change in {@link Datablocks.Preactivate} reaches formulas. */
    public void setParameter(String name, @Nullable Object value) {
        object.setElement(PARAMETERS.field(), List.of(parameterKey(name)), parameterValue(name, value));
    }

    static String parameterKey(@Nullable Object name) {
        if (name instanceof String text && Scalars.isDynamic(text)) {
            return Scalars.key(text);
        }
        throw new ScriptError("the name of a launch parameter starts with _, unlike " + Values.show(name));
    }

    static @Nullable Object parameterValue(@Nullable Object name, @Nullable Object value) {
        if (value instanceof Container) {
            throw new ScriptError("the launch parameter " + name + " cannot be an array or a map");
        }
        return value == null ? null : Scalars.normal(value);
    }

    @Override
    public String toString() {
        return object.toString();
    }
}
