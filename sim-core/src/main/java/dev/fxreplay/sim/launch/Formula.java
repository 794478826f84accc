package dev.fxreplay.sim.launch;

import org.jspecify.annotations.Nullable;

/** The expression after a substitution's {@code $$}. */
public interface Formula {
    /** The result that keeps the field's ordinary value. */
    String KEEP = "~~";

    /** The result that clears the field. */
    String CLEAR = "~0";

    /** What a formula can see. */
    interface Scope {
        /** {@code %%}. */
        int owner();

        /** {@code %%.field}, by {@link Scalars#key}; null if there is none. */
        @Nullable
        Object field(String key);

        /** {@code ##}. */
        int index();

        /** From 0 to {@code bound} - 1, for a bound of up to 2^32. */
        long random(long bound);
    }

    /** A number or a string, which is empty for nothing. */
    Object evaluate(Scope scope);

    /** Throws {@link DatablockException} at a syntax error. */
    static Formula parse(String text) {
        return new FormulaParser(text).parse();
    }

    /** Works out an expression that uses neither the spell, the index nor random numbers. */
    static Object constant(String text) {
        return new FormulaParser(text).constant();
    }
}
