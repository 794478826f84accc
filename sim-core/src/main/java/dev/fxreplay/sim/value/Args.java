package dev.fxreplay.sim.value;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The arguments of a command or callback. A missing one, or a deleted object, reads as nil. */
public final class Args {
    public static final Args NONE = new Args(new Object[0]);

    private final @Nullable Object[] values;

    private Args(@Nullable Object[] values) {
        this.values = values;
    }

    /** Takes over the array. Trailing nils are dropped, since they read the same as missing arguments. */
    public static Args of(@Nullable Object... values) {
        int size = values.length;
        while (size > 0 && values[size - 1] == null) {
            size--;
        }
        for (int i = 0; i < size; i++) {
            Values.share(values[i]);
        }
        return size == 0 ? NONE : new Args(size == values.length ? values : Arrays.copyOf(values, size));
    }

    public int size() {
        return values.length;
    }

    public @Nullable Object get(int index) {
        return index < values.length ? Values.live(values[index]) : null;
    }

    /** The argument, which must be nil or of that type. */
    public <T> @Nullable T get(int index, Class<T> type) {
        Object value = get(index);
        if (value != null && !type.isInstance(value)) {
            throw wrong(index, type);
        }
        return type.cast(value);
    }

    /** The argument, which must be of that type. */
    public <T> T require(int index, Class<T> type) {
        T value = get(index, type);
        if (value == null) {
            throw wrong(index, type);
        }
        return value;
    }

    /** The argument as an integer; nil and false are 0, true is 1. */
    public int getInt(int index) {
        return getInt(index, 0);
    }

    /** The argument as an integer, or {@code fallback} if it is nil. */
    public int getInt(int index, int fallback) {
        if (get(index) instanceof Boolean truth) {
            return truth ? 1 : 0;
        }
        Integer number = get(index, Integer.class);
        return number == null ? fallback : number;
    }

    /** Whether the argument is anything but nil, false or 0. */
    public boolean getBool(int index) {
        Object value = get(index);
        return (value instanceof Integer || value instanceof Boolean) ? getInt(index) != 0 : value != null;
    }

    /** The arguments from {@code index} on. */
    public Args from(int index) {
        return index >= values.length ? NONE : new Args(Arrays.copyOfRange(values, index, values.length));
    }

    /** These arguments after some others. */
    public Args after(@Nullable Object... first) {
        @Nullable Object[] all = Arrays.copyOf(first, first.length + values.length, Object[].class);
        System.arraycopy(values, 0, all, first.length, values.length);
        return of(all);
    }

    public List<@Nullable Object> asList() {
        return Collections.unmodifiableList(Arrays.asList(values));
    }

    private ScriptError wrong(int index, Class<?> type) {
        return new ScriptError("argument " + (index + 1) + " must be of type " + type.getSimpleName() + ", not "
                + Values.show(get(index)));
    }

    @Override
    public String toString() {
        return ValueArray.of(values).toString();
    }
}
