package dev.fxreplay.script.runtime;

import dev.fxreplay.sim.SimObject;
import dev.fxreplay.sim.value.Container;
import dev.fxreplay.sim.value.Field;
import dev.fxreplay.sim.value.Limits;
import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.ValueArray;
import dev.fxreplay.sim.value.ValueMap;
import dev.fxreplay.sim.value.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** {@code container[key]} for arrays, maps, strings and the named locals of objects; and loops over them. */
public final class Elements {
    /** Copying a map's entry takes as long as copying this many array elements. */
    static final int MAP_ENTRY_WORK = 32;

    private static final String INDEXING = "access by index";
    private static final String INDEXABLE = "array, map, string or object";

    private enum Key {
        LENGTH
    }

    private Elements() {}

    /** Gives a result: bits, with the ref in the context. An array or map stays its container's. */
    public static long read(long bits, @Nullable Object ref, long keyBits, @Nullable Object key, Context context) {
        if (bits < 0 && keyBits >= 0 && ref instanceof ValueArray array) {
            int index = Math.max((int) keyBits, 0);
            long element = array.bitsAt(index);
            if (element < 0) {
                context.result = array.refAt(index);
            }
            return element;
        }
        Object element = peek(Pairs.box(bits, ref), Pairs.box(keyBits, key), context);
        return Pairs.asResult(Pairs.bitsOf(element), element, context);
    }

    static @Nullable Object peek(@Nullable Object container, @Nullable Object key, Context context) {
        if (container instanceof ValueMap map) {
            return map.peek(key);
        } else if (container instanceof ValueArray array) {
            return array.peek(arrayIndex(key));
        } else if (container instanceof String text) {
            int index = intKey(key);
            int at = index < 0 ? index + text.length() : index;
            return at < 0 || at >= text.length() ? null : String.valueOf(text.charAt(at));
        } else if (container instanceof SimObject object) {
            Field local = localOf(object, key, context);
            return local == null ? null : object.peek(local);
        }
        throw Conversions.wrongType(container, INDEXABLE, INDEXING);
    }

    private static int intKey(@Nullable Object key) {
        return Conversions.toInt(Pairs.bitsOf(key), key, "the index");
    }

    private static int arrayIndex(@Nullable Object key) {
        return Math.max(intKey(key), 0);
    }

    private static @Nullable Field localOf(SimObject object, @Nullable Object key, Context context) {
        if (key instanceof String name) {
            return context.program().scriptOf(object).local(name);
        }
        throw Conversions.wrongType(key, "string", "the name of an object's variable");
    }

    /** Sets an element of a function's variable, and gives what that variable holds from now on. */
    public static @Nullable Object write(
            long valueBits,
            @Nullable Object value,
            long bits,
            @Nullable Object ref,
            long keyBits,
            @Nullable Object key,
            Context context) {
        if (bits < 0 && keyBits >= 0 && ref instanceof ValueArray array) {
            ValueArray target = array.isShared() ? (ValueArray) writable(array, true, context) : array;
            target.set(Math.max((int) keyBits, 0), Pairs.digest(valueBits, value), value);
            return target;
        }
        return writeNested(valueBits, value, bits, ref, new Object[] {Pairs.box(keyBits, key)}, context);
    }

    /** As {@link #write}, for {@code variable[path[0]][path[1]]...}. */
    public static @Nullable Object writeNested(
            long valueBits,
            @Nullable Object value,
            long bits,
            @Nullable Object ref,
            @Nullable Object[] path,
            Context context) {
        return with(Pairs.box(bits, ref), path, Values.live(Pairs.box(valueBits, value)), context);
    }

    static @Nullable Object with(
            @Nullable Object root, @Nullable Object[] path, @Nullable Object value, Context context) {
        if (!writeThroughObject(root, path, value, context) && root instanceof Container container) {
            return writable(container, true, context).with(Arrays.asList(path), value);
        }
        return root;
    }

    /**
     * Checks a path and puts its array indices in their plain form. If it leads into an object, the write goes to that
     * object's variable, and the containers before it stay as they are.
     *
     * @return whether the value has been written
     */
    static boolean writeThroughObject(
            @Nullable Object root, @Nullable Object[] path, @Nullable Object value, Context context) {
        Object current = root;
        for (int level = 0; level < path.length; level++) {
            if (path[level] instanceof Key) {
                path[level] = checkResize(current, Conversions.intOrZero(value), context);
            } else if (current instanceof SimObject object) {
                Ref local = Variables.reference(object, localOf(object, path[level], context));
                if (level + 1 == path.length) {
                    local.set(value);
                } else {
                    local.setElement(value, Arrays.copyOfRange(path, level + 1, path.length), context);
                }
                return true;
            } else if (!(current instanceof Container container)) {
                throw Conversions.wrongType(current, "array, map or object", "assigning to an element");
            } else {
                path[level] = container instanceof ValueArray ? (Object) arrayIndex(path[level]) : path[level];
                current = level + 1 < path.length ? container.peek(path[level]) : null;
            }
        }
        return false;
    }

    /** The container itself if it is the caller's alone, and otherwise a copy, which is paid for in steps. */
    static Container writable(Container container, boolean owned, Context context) {
        if (owned && !container.isShared()) {
            return container;
        }
        context.chargeFor(container.size() * (container instanceof ValueMap ? MAP_ENTRY_WORK : 1));
        container.pin();
        Container copy = container.writable();
        container.unpin();
        return copy;
    }

    /** Sets a key of a writable map. Nil in place of a value removes the key. */
    static void assign(ValueMap map, @Nullable Object key, @Nullable Object value) {
        if (value == null && map.raw(key) != null) {
            map.remove(key);
        } else {
            map.put(key, value);
        }
    }

    /** Whether writing there would make an array longer. */
    public static boolean isPastEnd(long bits, @Nullable Object ref, long keyBits, @Nullable Object key) {
        if (bits < 0 && ref instanceof ValueArray array) {
            return Math.max(Conversions.toInt(keyBits, key, "the index"), 0) >= array.size();
        } else if (bits >= 0) {
            throw Conversions.wrongType(Pairs.box(bits, ref), INDEXABLE, INDEXING);
        }
        return false;
    }

    /** The index that {@code array[]} means. */
    public static int end(long bits, @Nullable Object ref) {
        return requireArray(Pairs.box(bits, ref), "appending with []").size();
    }

    private static ValueArray requireArray(@Nullable Object value, String what) {
        if (value instanceof ValueArray array) {
            return array;
        }
        throw Conversions.wrongType(value, "array", what);
    }

    /** {@code GetLength}, as bits. */
    public static long length(long bits, @Nullable Object ref) {
        if (bits < 0 && ref instanceof ValueArray array) {
            return Pairs.ofInt(array.size());
        } else if (bits < 0 && ref instanceof String text) {
            return Pairs.ofInt(text.length());
        } else if (bits < 0 && ref instanceof ValueMap map) {
            return Pairs.ofInt(map.liveSize());
        } else if (Pairs.isTrue(bits, ref)) {
            throw Conversions.wrongType(Pairs.box(bits, ref), "string, array or map", "parameter 1 of GetLength");
        }
        return Values.NIL;
    }

    /** The key that {@code SetLength} assigns to. No script can spell it. */
    public static Object lengthKey() {
        return Key.LENGTH;
    }

    private static String checkResize(@Nullable Object array, int length, Context context) {
        int before = requireArray(array, "parameter 1 of SetLength").size();
        if (length < 0 || length > Limits.ARRAY_LENGTH) {
            throw new ScriptError("an array holds 0 to " + Limits.ARRAY_LENGTH + " elements, not " + length);
        }
        context.chargeFor(Math.abs(length - before));
        return ValueArray.LENGTH;
    }

    public static ValueArray newArray(int size) {
        return new ValueArray(size);
    }

    /** Fills in one element of a literal. */
    public static ValueArray initialize(ValueArray array, int index, long bits, @Nullable Object ref) {
        array.set(index, Pairs.digest(bits, ref), ref);
        return array;
    }

    public static ValueMap newMap() {
        return new ValueMap();
    }

    /** Fills in one entry of a literal. */
    public static ValueMap put(ValueMap map, @Nullable Object key, @Nullable Object value) {
        assign(map, key, value);
        return map;
    }

    /** The array for a loop to walk, which stays as it is until {@link #finish}. */
    public static ValueArray beginArray(long bits, @Nullable Object ref) {
        ValueArray array = requireArray(Pairs.box(bits, ref), "for (... in ...)");
        array.pin();
        return array;
    }

    /** A map's keys and values in turn, for a loop to walk. */
    public static ValueArray beginMap(long bits, @Nullable Object ref, Context context) {
        if (!(Pairs.box(bits, ref) instanceof ValueMap map)) {
            throw Conversions.wrongType(Pairs.box(bits, ref), "map", "for (key, value in ...)");
        }
        return listOf(map, true, true, context);
    }

    /** A map's keys, values or both in turn. */
    public static ValueArray listOf(ValueMap map, boolean keys, boolean values, Context context) {
        context.chargeFor(MAP_ENTRY_WORK * map.size());
        return map.list(keys, values);
    }

    public static int size(ValueArray array) {
        return array.size();
    }

    /** An element for a loop's variable to keep, as a result. */
    public static long take(ValueArray array, int index, Context context) {
        long bits = array.bitsAt(index);
        if (bits < 0) {
            context.result = Values.share(array.refAt(index));
        }
        return bits;
    }

    public static void finish(ValueArray array) {
        array.unpin();
    }
}
