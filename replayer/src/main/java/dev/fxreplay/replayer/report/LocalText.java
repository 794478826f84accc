package dev.fxreplay.replayer.report;

import java.util.regex.Pattern;

/** Recognises one text as two locales would format it. */
final class LocalText {
    private static final Pattern SEPARATOR_IN_NUMBER = Pattern.compile("(?<=\\p{Nd})[.,'’٫٬\\h](?=\\p{Nd})");

    private LocalText() {}

    /** Whether two different texts are the same but for digits' script, separators in numbers, or a Turkish i. */
    static boolean differOnlyByLocale(String first, String second) {
        return neutral(first).equals(neutral(second));
    }

    private static String neutral(String text) {
        StringBuilder neutral = new StringBuilder();
        SEPARATOR_IN_NUMBER
                .matcher(text)
                .replaceAll("")
                .replace('İ', 'I')
                .replace('ı', 'i')
                .replace('−', '-')
                .codePoints()
                .forEach(c -> neutral.appendCodePoint(Character.isDigit(c) ? '0' + Character.digit(c, 10) : c));
        return neutral.toString();
    }
}
