package dev.fxreplay.script.engine;

import dev.fxreplay.script.pack.Section;
import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.BoolField;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.TypedField;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An ability such as walking speed. An object has its definition's value unless a field holds another, so a value that
 * was put back leaves no trace in the state.
 */
@SuppressWarnings({"EnumOrdinal", "ImmutableEnumChecker"}) // Ordinals index a Kind's array; fields are records.
enum Physical {
    ENERGY("Energy"),
    BREATH("Breath"),
    WALK("Walk"),
    JUMP("Jump"),
    SCALE("Scale"),
    HANGLE("Hangle"),
    DIG("Dig"),
    SWIM("Swim"),
    THROW("Throw"),
    PUSH("Push"),
    FIGHT("Fight"),
    MAGIC("Magic"),
    FLOAT("Float"),
    CAN_SCALE("CanScale"),
    CAN_HANGLE("CanHangle"),
    CAN_DIG("CanDig"),
    CAN_CONSTRUCT("CanConstruct"),
    CAN_CHOP("CanChop"),
    CAN_FLY("CanFly"),
    CORROSION_RESIST("CorrosionResist"),
    BREATHE_WATER("BreatheWater");

    /** Whether the object has physicals of its own, which outlast a change of definition. */
    static final BoolField TEMPORARY = BoolField.named("physical.temporary");

    static final List<Physical> ALL = List.of(values());

    private static final Map<String, Physical> BY_NAME = new HashMap<>();

    static {
        for (Physical physical : ALL) {
            BY_NAME.put(physical.key, physical);
        }
    }

    final String key;
    final Field value;

    /** The values to go back to, oldest first. */
    final TypedField<ValueArray> stack;

    Physical(String key) {
        this.key = key;
        this.value = Field.named("physical.".concat(key));
        this.stack = TypedField.named("physicalStack.".concat(key), ValueArray.class);
    }

    static @Nullable Physical named(@Nullable String name) {
        return BY_NAME.get(name);
    }

    static int[] readAll(Section section) {
        int[] values = new int[ALL.size()];
        for (Physical physical : ALL) {
            values[physical.ordinal()] = section.number(physical.key, 0);
        }
        return values;
    }

    int of(Kind kind) {
        return kind.physicals[ordinal()];
    }

    int of(SimObject object) {
        return of(object, of(Kind.of(object)));
    }

    int of(SimObject object, int definitionValue) {
        long bits = object.bits(value);
        return bits == Values.NIL ? definitionValue : (int) bits;
    }

    void set(SimObject object, int amount) {
        object.setBits(value, amount == of(Kind.of(object)) ? Values.NIL : Values.intBits(amount), null);
    }

    void push(SimObject object) {
        ValueArray earlier = object.get(stack);
        ValueArray pushed = earlier == null ? new ValueArray(0) : earlier.writable();
        object.world().charge(pushed.size());
        pushed.add(of(object));
        object.set(stack, pushed);
    }

    /** False if nothing was pushed. */
    boolean pop(SimObject object) {
        ValueArray earlier = object.get(stack);
        if (earlier == null) {
            return false;
        }
        int top = earlier.size() - 1;
        set(object, (int) earlier.bitsAt(top));
        ValueArray popped = earlier.writable();
        popped.resize(top);
        object.set(stack, top == 0 ? null : popped);
        return true;
    }

    /** Only temporary physicals can be trained. */
    void train(SimObject object, int by, int most) {
        if (!object.get(TEMPORARY)) {
            return;
        }
        set(object, trained(of(object), by, most));
        ValueArray earlier = object.get(stack);
        if (earlier != null) {
            ValueArray raised = new ValueArray(0);
            for (int i = 0; i < earlier.size(); i++) {
                raised.add(trained((int) earlier.bitsAt(i), by, most));
            }
            object.set(stack, raised);
        }
    }

    private static int trained(int amount, int by, int most) {
        return amount == 0 ? 0 : Math.max(amount, Math.min(amount + by, most));
    }

    static boolean anyChanged(SimObject object) {
        for (Physical physical : ALL) {
            if (object.bits(physical.value) != Values.NIL || object.bits(physical.stack.field()) != Values.NIL) {
                return true;
            }
        }
        return false;
    }

    static void resetAll(SimObject object) {
        for (Physical physical : ALL) {
            object.set(physical.value, null);
            object.set(physical.stack, null);
        }
        object.set(TEMPORARY, false);
    }

    /** Keeps temporary physicals as they were under the old definition. */
    static void carryOver(SimObject object, Kind from) {
        if (object.get(TEMPORARY)) {
            for (Physical physical : ALL) {
                physical.set(object, physical.of(object, physical.of(from)));
            }
        }
    }
}
