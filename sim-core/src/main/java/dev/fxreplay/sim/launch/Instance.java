package dev.fxreplay.sim.launch;

import dev.fxreplay.sim.Entity;
import dev.fxreplay.sim.World;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueMap;
import org.jspecify.annotations.Nullable;

/**
 * A datablock as one launch sees it.
 *
 * @param values the template's own, or a clone of them if it has substitutions
 */
public record Instance(Datablock template, ValueMap values) {
    private static final TypedField<String> TEMPLATE = TypedField.named("launch.template", String.class);
    private static final TypedField<ValueMap> CLONE = TypedField.named("launch.clone", ValueMap.class);

    /** What a spell or an effect was launched from; null if it was not. */
    public static @Nullable Instance of(@Nullable Entity launched) {
        String name = launched == null ? null : launched.get(TEMPLATE);
        return launched == null || name == null ? null : of(launched.world(), name, launched.get(CLONE));
    }

    static Instance of(World world, String name, @Nullable ValueMap clone) {
        Datablock template = Datablocks.of(world.content()).require(name);
        return new Instance(template, clone == null ? template.fields() : clone);
    }

    /** Whether it has values of its own. */
    public boolean isClone() {
        return !template.substitutions.isEmpty();
    }

    /** An integer, real or string; null if the field has no value. */
    public @Nullable Object get(String field) {
        return values.get(Scalars.key(field));
    }

    /** The field as a number, which is 0 if it has no value. */
    public double number(String field) {
        return number(field, 0);
    }

    public double number(String field, double fallback) {
        Object value = get(field);
        return value == null ? fallback : Scalars.number(value);
    }

    /** The field as text, which is empty if it has no value. */
    public String text(String field) {
        return Scalars.text(get(field));
    }

    @Nullable
    ValueMap cloneOrNull() {
        return isClone() ? values : null;
    }

    /** The clone lives in the entity's fields, and so goes when that does. */
    void storeIn(Entity entity) {
        entity.set(TEMPLATE, template.name());
        entity.set(CLONE, cloneOrNull());
    }
}
