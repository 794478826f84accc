package dev.fxreplay.sim.value;

/** Patterns for effect names: {@code *} is any text, {@code ?} any one character, and letter case counts. */
public final class Wildcard {
    private Wildcard() {}

    @SuppressWarnings("ReferenceEquality") // The usual case is one literal on both sides.
    public static boolean matches(String text, String pattern) {
        if (text == pattern) {
            return true;
        }
        // From the end, because names are classified by their endings.
        int t = text.length() - 1;
        int p = pattern.length() - 1;
        int afterStar = -1;
        int retry = -1;
        while (t >= 0) {
            char wanted = p >= 0 ? pattern.charAt(p) : 0;
            if (wanted == '*') {
                if (p == 0) {
                    return true;
                }
                afterStar = --p;
                retry = t;
            } else if (p >= 0 && (wanted == '?' || wanted == text.charAt(t))) {
                p--;
                t--;
            } else if (afterStar >= 0) {
                p = afterStar;
                t = --retry;
            } else {
                return false;
            }
        }
        while (p >= 0 && pattern.charAt(p) == '*') {
            p--;
        }
        return p < 0;
    }
}
