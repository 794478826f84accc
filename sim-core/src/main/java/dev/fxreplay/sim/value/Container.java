package dev.fxreplay.sim.value;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An array or a map. Both are values, copied on write: whoever puts one in a second place calls {@link #share}, and
 * whoever wants to change one writes to {@link #writable}. Each keeps its digest up to date as it changes.
 */
public abstract class Container {
    private boolean shared;
    private int pins;
    private long weight = 1;
    /** An upper bound: replacing a deep element does not lower it. */
    private int depth = 1;

    Container() {}

    /** Forbids changes to this instance from now on. */
    public final void share() {
        shared = true;
    }

    /** Forbids changes until {@link #unpin}: lending a value for a while need not make its owner copy it afterwards. */
    public final void pin() {
        // A shared container may be in use on several threads, so it is left alone.
        if (!shared) {
            pins++;
        }
    }

    public final void unpin() {
        if (!shared) {
            pins--;
        }
    }

    public final boolean isShared() {
        return shared || pins > 0;
    }

    /** This, or a copy if it is shared. */
    public abstract Container writable();

    public abstract int size();

    /** As {@link Values#bits} gives them. */
    public abstract long bits();

    /** The element at an index or key, which stays owned by this container; null if there is none. */
    public abstract @Nullable Object peek(@Nullable Object key);

    /** Stores an element that nobody else will change. */
    abstract void store(@Nullable Object key, @Nullable Object value);

    /** Keys and values, without normalising deleted objects. */
    abstract List<@Nullable Object> parts();

    /** A container of the same kind from what {@link #parts} gave. */
    abstract Container fromParts(List<@Nullable Object> parts);

    /**
     * Sets {@code this[path[0]][path[1]]...} and returns the container that holds the result: this, unless it is
     * shared. Setting a map's value to nil removes its key.
     */
    public final Container with(List<? extends @Nullable Object> path, @Nullable Object value) {
        // Sharing first makes a[i] = a store the old a, not a cycle.
        return with(path, 0, Values.share(value));
    }

    private Container with(List<? extends @Nullable Object> path, int level, @Nullable Object value) {
        Container target = writable();
        Object key = path.get(level);
        boolean last = level == path.size() - 1;
        if (last && value == null && target instanceof ValueMap map && map.raw(key) != null) {
            map.remove(key);
        } else if (last) {
            target.store(key, value);
        } else if (target.peek(key) instanceof Container inner) {
            long weightBefore = weightOf(inner);
            Container changed = inner.with(path, level + 1, value);
            target.weight += weightOf(inner) - weightBefore;
            target.store(key, changed);
        } else {
            throw new ScriptError("element " + Values.show(key) + " is not an array or a map");
        }
        return target;
    }

    final void checkWritable() {
        if (isShared()) {
            throw new IllegalStateException("this array or map is shared; change its writable() instead");
        }
    }

    final void copySizeOf(Container original) {
        weight = original.weight;
        depth = original.depth;
    }

    /** Accounts for one element replacing another, before it does. Limits keep every value fit to record. */
    final void weigh(@Nullable Object leaving, @Nullable Object coming) {
        long newWeight = weight + weightOf(coming) - weightOf(leaving);
        if (newWeight > Limits.VALUE_WEIGHT) {
            throw new ScriptError("a value may hold at most " + Limits.VALUE_WEIGHT + " elements and characters");
        }
        if (coming instanceof Container inner) {
            if (inner.depth >= Limits.VALUE_NESTING && inner.measureDepth() >= Limits.VALUE_NESTING) {
                throw new ScriptError("arrays and maps may nest at most " + Limits.VALUE_NESTING + " deep");
            }
            depth = Math.max(depth, inner.depth + 1);
        }
        weight = newWeight;
    }

    private static long weightOf(@Nullable Object element) {
        if (element instanceof Container inner) {
            return inner.weight + inner.size();
        }
        return element instanceof String text ? text.length() : 0;
    }

    private int measureDepth() {
        int deepest = 0;
        for (Object part : parts()) {
            if (part instanceof Container inner) {
                deepest = Math.max(deepest, inner.measureDepth());
            }
        }
        depth = deepest + 1;
        return depth;
    }

    /** Whether any element needs a ref; if not, there is no reference to replace. */
    abstract boolean mayHoldRefs();

    @SuppressWarnings("ReferenceEquality") // An unchanged part is the same instance.
    final Container replaceReferences(
            UnaryOperator<@Nullable Object> replacement, IdentityHashMap<Container, Container> done) {
        Container result = mayHoldRefs() ? done.get(this) : this;
        if (result == null) {
            List<@Nullable Object> parts = parts();
            boolean changed = false;
            for (int i = 0; i < parts.size(); i++) {
                Object part = parts.get(i);
                Object replaced = part instanceof Container inner
                        ? inner.replaceReferences(replacement, done)
                        : Values.replaceReferences(part, replacement);
                changed |= replaced != part;
                parts.set(i, replaced);
            }
            result = changed ? fromParts(parts) : this;
            done.put(this, result);
        }
        result.share();
        return result;
    }

    /** Containers are equal when their digests are. */
    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Container container && bits() == container.bits();
    }

    @Override
    public final int hashCode() {
        return (int) bits();
    }
}
