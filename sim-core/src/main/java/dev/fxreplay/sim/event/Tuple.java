package dev.fxreplay.sim.event;

import dev.fxreplay.sim.value.Args;
import dev.fxreplay.sim.value.Digests;
import dev.fxreplay.sim.value.Symbol;
import dev.fxreplay.sim.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An event's arguments, unboxed. The simulator reuses one for all events, so a sink must not keep it. */
public final class Tuple {
    private long[] bits = new long[16];
    private @Nullable Object[] refs = new Object[16];
    private int size;

    public Tuple() {}

    public int size() {
        return size;
    }

    public long bits(int index) {
        return bits[index];
    }

    /** Meaningful only where {@link Values#hasRef} holds. */
    public @Nullable Object ref(int index) {
        return refs[index];
    }

    public Tuple clear() {
        size = 0;
        return this;
    }

    public Tuple addInt(int value) {
        return add(Values.intBits(value), null);
    }

    public Tuple addBool(boolean value) {
        return add(Values.boolBits(value), null);
    }

    public Tuple addSymbol(Symbol text) {
        return add(text.key(), text.name());
    }

    public Tuple add(@Nullable Object value) {
        return add(Values.bits(value), value);
    }

    public Tuple add(long valueBits, @Nullable Object ref) {
        if (size == bits.length) {
            bits = Arrays.copyOf(bits, 2 * size);
            refs = Arrays.copyOf(refs, 2 * size);
        }
        if (Values.hasRef(valueBits)) {
            refs[size] = ref;
        }
        bits[size++] = valueBits;
        return this;
    }

    public Tuple addArgs(Args args) {
        for (int i = 0; i < args.size(); i++) {
            add(args.get(i));
        }
        return this;
    }

    public Tuple addAll(List<? extends @Nullable Object> values) {
        for (Object value : values) {
            add(value);
        }
        return this;
    }

    /** A hash of the values and their order, on top of {@code seed}. */
    public long digest(long seed) {
        long hash = seed;
        for (int i = 0; i < size; i++) {
            hash = Digests.chain(hash, bits[i]);
        }
        return hash;
    }

    /** The values as a list that is safe to keep. */
    public List<@Nullable Object> detach() {
        List<@Nullable Object> values = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            values.add(Values.detach(Values.box(bits[i], refs[i])));
        }
        return Collections.unmodifiableList(values);
    }
}
