package dev.fxreplay.script.runtime;

import dev.fxreplay.sim.value.ScriptError;
import dev.fxreplay.sim.value.Values;
import org.jspecify.annotations.Nullable;

/** A variable or element, as a {@code &} parameter receives it and a {@code func &} returns it. */
public abstract class Ref {
    Ref() {}

    /** The value, where an array or map stays the variable's: read it now, and keep nothing of it. */
    public abstract @Nullable Object peek();

    /** Stores a value that nothing else will change. */
    public abstract void adopt(@Nullable Object value);

    /** Sets {@code this[path[0]][path[1]]...}. */
    public abstract void setElement(@Nullable Object value, @Nullable Object[] path, Context context);

    /** The value, safe to keep. */
    public final @Nullable Object get() {
        return Values.share(peek());
    }

    public final void set(@Nullable Object value) {
        adopt(Values.share(value));
    }

    /** Whether it can be assigned, as opposed to a mere value that stands where a variable might. */
    boolean isVariable() {
        return true;
    }

    /** This, unless it is a mere value; {@code what} names the place for the error. */
    public final Ref requireVariable(String what) {
        if (!isVariable()) {
            throw Conversions.wrongType(peek(), "a variable", what);
        }
        return this;
    }

    /** A reference to one of the elements. An array grows to hold it. */
    public final Ref element(@Nullable Object key, Context context) {
        Object container = peek();
        Ref element = new Element(this, key, context);
        if (Elements.isPastEnd(Pairs.bitsOf(container), container, Pairs.bitsOf(key), key)) {
            element.adopt(null);
        }
        return element;
    }

    /** A new variable. */
    public static Ref cell(@Nullable Object value) {
        return new Cell(Values.share(value), true);
    }

    /** The reference that a pair holds, or else a stand-in for its value. */
    public static Ref from(long bits, @Nullable Object ref) {
        if (bits == Pairs.REFERENCE && ref instanceof Ref reference) {
            return reference;
        }
        return new Cell(Values.share(Pairs.box(bits, ref)), false);
    }

    /** The reference, or for null a stand-in for nil. */
    public static Ref orNil(@Nullable Ref reference) {
        return reference != null ? reference : new Cell(null, false);
    }

    static ScriptError notAVariable() {
        return new ScriptError("only a variable can be assigned to, and this is none or does not exist");
    }

    private static final class Cell extends Ref {
        private final boolean assignable;
        private @Nullable Object value;

        Cell(@Nullable Object value, boolean assignable) {
            this.value = value;
            this.assignable = assignable;
        }

        @Override
        boolean isVariable() {
            return assignable;
        }

        @Override
        public @Nullable Object peek() {
            return Values.live(value);
        }

        @Override
        public void adopt(@Nullable Object newValue) {
            if (!assignable) {
                throw notAVariable();
            }
            value = newValue;
        }

        @Override
        public void setElement(@Nullable Object element, @Nullable Object[] path, Context context) {
            if (assignable) {
                value = Elements.with(peek(), path, element, context);
            } else if (!Elements.writeThroughObject(peek(), path, element, context)) {
                throw notAVariable();
            }
        }
    }

    private static final class Element extends Ref {
        private final Ref container;
        private final @Nullable Object key;
        private final Context owner;

        Element(Ref container, @Nullable Object key, Context owner) {
            this.container = container;
            this.key = key;
            this.owner = owner;
        }

        @Override
        public @Nullable Object peek() {
            return Elements.peek(container.peek(), key, owner);
        }

        @Override
        public void adopt(@Nullable Object value) {
            container.setElement(value, new Object[] {key}, owner);
        }

        @Override
        public void setElement(@Nullable Object value, @Nullable Object[] path, Context context) {
            @Nullable Object[] longer = new Object[path.length + 1];
            longer[0] = key;
            System.arraycopy(path, 0, longer, 1, path.length);
            container.setElement(value, longer, context);
        }
    }
}
