package dev.fxreplay.replayer.state;

import dev.fxreplay.sim.event.CoreFields;
import dev.fxreplay.sim.value.Id;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object, or the world's globals, with its stack of effects. */
public final class ObjectState extends FieldHolder {
    final Map<Integer, EffectState> effects = new HashMap<>();

    /** Whether several states have this. It then never changes, and a state that needs to change it takes a copy. */
    boolean shared;

    /** Whether this has been given out, and so must go on changing with its own state and no other. */
    boolean viewed;

    ObjectState(int number) {
        super(number);
    }

    /** The name that it was spawned under. */
    public @Nullable String name() {
        return get(CoreFields.OBJECT_NAME.name()) instanceof String name ? name : null;
    }

    /** Its definition; null for the world. */
    public @Nullable Id id() {
        return get(CoreFields.OBJECT_ID.name()) instanceof Id id ? id : null;
    }

    /** As {@link Names#label}. */
    public String label() {
        Object title = name() == null ? id() : name();
        return title == null || number() == 0 ? Names.NUMBERS.label(number()) : title + "#" + number();
    }

    public @Nullable EffectState effect(int number) {
        return effects.get(number);
    }

    /** The stack, bottom first, with the dead effects that are still in it. */
    public List<EffectState> effects() {
        Map<Integer, EffectState> above = new HashMap<>();
        for (EffectState effect : effects.values()) {
            above.put(effect.below(), effect);
        }
        List<EffectState> stack = new ArrayList<>(effects.size());
        for (EffectState effect = above.remove(0); effect != null; effect = above.remove(effect.number())) {
            stack.add(effect);
        }
        if (stack.size() == effects.size()) {
            return stack;
        }
        // The links are half made, or a foreign trace has none: a newcomer goes below its equals.
        stack = new ArrayList<>(effects.values());
        stack.sort(Comparator.comparingInt(EffectState::priority).thenComparingInt(effect -> -effect.number()));
        return stack;
    }

    EffectState effectOrNew(int number) {
        EffectState effect = effects.get(number);
        return effect != null ? effect : effects.computeIfAbsent(number, EffectState::new);
    }

    ObjectState copy() {
        ObjectState copy = new ObjectState(number());
        copy.copyFieldsOf(this);
        for (EffectState effect : effects.values()) {
            copy.effectOrNew(effect.number()).copyFieldsOf(effect);
        }
        return copy;
    }
}
