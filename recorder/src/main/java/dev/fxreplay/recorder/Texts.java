package dev.fxreplay.recorder;

import dev.fxreplay.sim.value.Symbol;
import java.util.Arrays;

/** The texts that messages have defined so far. */
final class Texts {
    private static final int MAX_COUNT = 8 << 20;
    private static final Symbol NONE = Symbol.of("");

    /** By number. */
    private Symbol[] symbols = {NONE};

    private int count = 1;
    private long characters;

    void add(String text) {
        characters += text.length();
        Damage.check(count <= MAX_COUNT && characters <= 2L * Schema.MAX_BODY_BYTES, "a table of texts is too large");
        if (count == symbols.length) {
            symbols = Arrays.copyOf(symbols, Math.max(32, 2 * count));
        }
        symbols[count++] = text.isEmpty() ? NONE : Symbol.of(text);
    }

    Symbol get(long number) {
        Damage.check(number >= 0 && number < count, "a text is not defined");
        return symbols[(int) number];
    }
}
