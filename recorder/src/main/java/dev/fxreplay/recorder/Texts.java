package dev.fxreplay.recorder;

import dev.fxreplay.sim.value.Symbol;
import java.util.ArrayList;
import java.util.List;

/** The texts that messages have defined so far. */
final class Texts {
    private static final int MAX_COUNT = 8 << 20;
    private static final Symbol NONE = Symbol.of("");

    private final List<Symbol> symbols = new ArrayList<>();
    private long characters;

    void add(String text) {
        characters += text.length();
        Damage.check(
                symbols.size() < MAX_COUNT && characters <= 2L * Schema.MAX_BODY_BYTES,
                "a table of texts is too large");
        // Old scripts compare strings by identity, so a stored literal must come back as that literal.
        symbols.add(text.isEmpty() ? NONE : Symbol.of(text.intern()));
    }

    Symbol get(long number) {
        Damage.check(number >= 0 && number <= symbols.size(), "a text is not defined");
        return number == 0 ? NONE : symbols.get((int) number - 1);
    }
}
