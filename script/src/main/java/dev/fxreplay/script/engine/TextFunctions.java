package dev.fxreplay.script.engine;

import dev.fxreplay.script.runtime.Context;
import dev.fxreplay.script.runtime.Conversions;
import dev.fxreplay.script.runtime.Doc;
import dev.fxreplay.sim.value.Id;
import dev.fxreplay.sim.value.Wildcard;
import org.jspecify.annotations.Nullable;

@Doc("Text")
public final class TextFunctions {
    private static final int HIGHEST_NUMERIC_ID = 9999;

    /** Where Windows-1252, which the game counts in, differs from Unicode. */
    private static final String WINDOWS_EXTRAS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

    private static final int FIRST_EXTRA = 0x80;

    private TextFunctions() {}

    @Doc("Prints a line, formatted as by `Format`.")
    public static void Log(Context context, @Nullable String format, @Nullable Object... args) {
        context.world().log(Format.apply(context, format, args, 9));
    }

    @Doc("Fills in `%d`, `%x`, `%X`, `%c`, `%s`, `%i` (an id) and `%v` (any value), with width and precision as in C.")
    public static String Format(Context context, @Nullable String format, @Nullable Object... args) {
        return Format.apply(context, format, args, 9);
    }

    @Doc("1 if the text fits the pattern, in which `*` is any text and `?` any character.")
    public static int WildcardMatch(Context context, @Nullable String text, @Nullable String pattern) {
        return Wildcard.matches(text == null ? "" : text, pattern == null ? "" : pattern) ? 1 : 0;
    }

    @Doc("The Windows-1252 code of a character, its Unicode number if it has none, or 0 past the end.")
    public static int GetChar(Context context, @Nullable String text, int index) {
        return text == null || Math.max(index, 0) >= text.length() ? 0 : code(text.charAt(Math.max(index, 0)));
    }

    @Doc("The id that a text starts with.")
    public static @Nullable Id C4Id(Context context, @Nullable String text) {
        return text == null ? null : id(text);
    }

    private static int code(char character) {
        int index = character < 0x100 ? -1 : WINDOWS_EXTRAS.indexOf(character);
        return index < 0 ? character : FIRST_EXTRA + index;
    }

    /** The character with that Windows-1252 code. */
    static char character(int code) {
        int index = code - FIRST_EXTRA;
        return index >= 0 && index < WINDOWS_EXTRAS.length() ? WINDOWS_EXTRAS.charAt(index) : (char) code;
    }

    static @Nullable Id id(String text) {
        return text.length() < 4 || text.startsWith("NONE") || text.startsWith("0000")
                ? null
                : Id.of(text.substring(0, 4));
    }

    /** Small numbers are ids too. */
    static @Nullable Id toId(@Nullable Object value) {
        if (value instanceof Integer number && number >= 0 && number <= HIGHEST_NUMERIC_ID) {
            return Conversions.idOf(number);
        }
        return value instanceof Id id ? id : null;
    }
}
