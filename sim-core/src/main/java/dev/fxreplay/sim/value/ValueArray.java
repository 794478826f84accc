package dev.fxreplay.sim.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An array of values. It grows when written past its end, and reads as nil there. */
public final class ValueArray extends Container {
    /** As the last key of a path, this stands for the array's length, so that resizing one is a small write. */
    public static final String LENGTH = "length";

    private static final long SALT = 0x4172726179L;
    private static final long UNSUMMED = Long.MIN_VALUE + 1;

    private long[] elementBits;
    private @Nullable Object @Nullable [] refs;
    private int size;

    /** Worked out when the digest is first wanted, which for most arrays is never. Threads may race to do so. */
    private long sum = UNSUMMED;

    /** An array of {@code size} nils. */
    public ValueArray(int size) {
        elementBits = new long[checkSize(size)];
        this.size = size;
    }

    public static ValueArray of(@Nullable Object... elements) {
        return copyOf(Arrays.asList(elements));
    }

    public static ValueArray ofInts(int... numbers) {
        ValueArray array = new ValueArray(numbers.length);
        for (int i = 0; i < numbers.length; i++) {
            array.elementBits[i] = Values.intBits(numbers[i]);
        }
        return array;
    }

    /** An array of objects, which unlike other elements with a ref add nothing to its weight. */
    public static ValueArray ofObjects(List<? extends Reference> objects) {
        ValueArray array = new ValueArray(objects.size());
        Object[] held = new Object[array.size];
        for (int i = 0; i < held.length; i++) {
            Reference object = objects.get(i);
            held[i] = object;
            array.elementBits[i] = Values.objectBits(object.number());
        }
        array.refs = held;
        return array;
    }

    /** What an element's bits are multiplied by in the digest. */
    private static long factorAt(int index) {
        return Digests.mix(index) | 1;
    }

    public static ValueArray copyOf(List<? extends @Nullable Object> elements) {
        ValueArray array = new ValueArray(elements.size());
        for (int i = 0; i < array.size; i++) {
            array.set(i, elements.get(i));
        }
        return array;
    }

    @Override
    public int size() {
        return size;
    }

    /** The element, safe to keep; nil if it is a deleted object. */
    public @Nullable Object get(int index) {
        return Values.share(Values.live(raw(index)));
    }

    /** The element's bits, also for a deleted object. */
    public long bitsAt(int index) {
        return index < size ? elementBits[index] : Values.NIL;
    }

    /** The element's ref, also for a deleted object. It stays owned by this array. */
    public @Nullable Object refAt(int index) {
        return refs != null && index < size ? refs[index] : null;
    }

    private @Nullable Object raw(int index) {
        return Values.box(bitsAt(index), refAt(index));
    }

    @Override
    public @Nullable Object peek(@Nullable Object key) {
        return LENGTH.equals(key) ? (Object) size : Values.live(raw(index(key)));
    }

    public void set(int index, @Nullable Object value) {
        set(index, Values.bits(value), Values.share(value));
    }

    /** Stores an unboxed value. An array or map that is also held elsewhere must be shared first. */
    public void set(int index, long bits, @Nullable Object ref) {
        checkWritable();
        if (index >= size) {
            resize((int) Math.min(index + 1L, Integer.MAX_VALUE));
        }
        long old = elementBits[index];
        if (Values.hasRef(bits | old)) {
            Object kept = Values.hasRef(bits) ? ref : null;
            weigh(refAt(index), kept);
            if (refs == null) {
                refs = new Object[elementBits.length];
            }
            refs[index] = kept;
        }
        elementBits[index] = bits;
        if (sum != UNSUMMED) {
            sum += (bits - old) * factorAt(index);
        }
    }

    public void add(@Nullable Object value) {
        set(size, value);
    }

    /** Cuts the array short, or pads it with nils. */
    public void resize(int newSize) {
        checkWritable();
        checkSize(newSize);
        for (int i = newSize; i < size; i++) {
            set(i, Values.NIL, null);
        }
        if (newSize > elementBits.length) {
            elementBits = Arrays.copyOf(elementBits, Math.max(newSize, 2 * elementBits.length));
            refs = refs == null ? null : Arrays.copyOf(refs, elementBits.length);
        }
        size = newSize;
    }

    @Override
    public ValueArray writable() {
        if (!isShared()) {
            return this;
        }
        ValueArray copy = new ValueArray(size);
        System.arraycopy(elementBits, 0, copy.elementBits, 0, size);
        if (refs != null) {
            copy.refs = Arrays.copyOf(refs, size);
            for (Object element : copy.refs) {
                Values.share(element);
            }
        }
        copy.sum = sum;
        copy.copySizeOf(this);
        return copy;
    }

    @Override
    public long bits() {
        long total = sum;
        if (total == UNSUMMED) {
            total = 0;
            for (int i = 0; i < size; i++) {
                total += elementBits[i] * factorAt(i);
            }
            sum = total;
        }
        return Values.refBits(Digests.mix(Digests.chain(total, SALT + size)));
    }

    @Override
    void store(@Nullable Object key, @Nullable Object value) {
        if (LENGTH.equals(key)) {
            resize(index(value));
        } else {
            set(index(key), Values.bits(value), value);
        }
    }

    @Override
    List<@Nullable Object> parts() {
        List<@Nullable Object> parts = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            parts.add(raw(i));
        }
        return parts;
    }

    @Override
    Container fromParts(List<@Nullable Object> parts) {
        return copyOf(parts);
    }

    @Override
    boolean mayHoldRefs() {
        return refs != null;
    }

    private static int index(@Nullable Object key) {
        if (key instanceof Integer index && index >= 0) {
            return index;
        }
        throw new ScriptError(Values.show(key) + " is not an array index");
    }

    private static int checkSize(int size) {
        if (size < 0 || size > Limits.ARRAY_LENGTH) {
            throw new ScriptError("an array holds 0 to " + Limits.ARRAY_LENGTH + " elements, not " + size);
        }
        return size;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (Object element : parts()) {
            text.add(Values.show(element));
        }
        return text.toString();
    }
}
