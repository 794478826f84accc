package dev.fxreplay.script.runtime;

import dev.fxreplay.sim.Effect;
import dev.fxreplay.sim.Entity;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Container;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Script variables that are state: statics, locals and effect variables. A null entity or field does not exist. */
public final class Variables {
    private Variables() {}

    /** The field of a {@code static}, or with a number for a name, of {@code Global(number)}. */
    public static Field staticField(String name) {
        return Field.named("static.".concat(name));
    }

    /** The field of a {@code local}, or with a number for a name, of {@code Local(number)}. */
    public static Field localField(String name) {
        return Field.named("local.".concat(name));
    }

    public static @Nullable Field effectField(int index) {
        return index < 0 ? null : Field.variable(index);
    }

    /** The effect that {@code EffectVar} means. */
    public static @Nullable Effect effect(@Nullable SimObject target, int number, Context context) {
        return context.world().effectsOf(target).byNumber(number);
    }

    /** Gives a result: bits, with the ref in the context. An array or map stays the field's. */
    public static long read(@Nullable Entity entity, @Nullable Field field, Context context) {
        if (entity == null || field == null) {
            return Values.NIL;
        }
        long bits = entity.bits(field);
        if (bits < 0) {
            context.result = entity.ref(field);
        }
        return bits;
    }

    /** Stores a value that nothing else will change. */
    public static void write(long bits, @Nullable Object ref, @Nullable Entity entity, @Nullable Field field) {
        if (entity == null || field == null) {
            throw Ref.notAVariable();
        }
        entity.setBits(field, bits < 0 ? digestAndCharge(bits, ref, entity) : bits, ref);
    }

    /** A recording holds the whole value, so its size counts against the frame's budget. */
    private static long digestAndCharge(long bits, @Nullable Object value, Entity entity) {
        int size = value instanceof Container container
                ? container.size()
                : value instanceof String text ? text.length() : 0;
        entity.world().charge(size);
        return Pairs.digestOfRef(bits, value);
    }

    public static Ref reference(@Nullable Entity entity, @Nullable Field field) {
        return entity == null || field == null ? Ref.orNil(null) : new Slot(entity, field);
    }

    private static final class Slot extends Ref {
        private final Entity entity;
        private final Field field;

        Slot(Entity entity, Field field) {
            this.entity = entity;
            this.field = field;
        }

        @Override
        public @Nullable Object peek() {
            return entity.peek(field);
        }

        @Override
        public void adopt(@Nullable Object value) {
            write(Pairs.bitsOf(value), value, entity, field);
        }

        @Override
        public void setElement(@Nullable Object value, @Nullable Object[] path, Context context) {
            if (!Elements.writeThroughObject(peek(), path, value, context)) {
                entity.setElement(field, Arrays.asList(path), Values.live(value));
            }
        }
    }
}
