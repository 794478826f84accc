package dev.fxreplay.fuzzer;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One invariant broken in one match.
 *
 * @param subject tells violations of one invariant apart: a group of fields, an effect, a place or a check
 * @param what the thing that is wrong, in words
 * @param sight where to look at it, if it is state
 * @param suspects the spells that had a hand in it
 * @param culprit null where it takes {@link Blame} to say
 * @param control the match that shows what was expected, if there is one
 */
record Violation(
        Invariant invariant,
        int frame,
        String subject,
        String what,
        String expected,
        String actual,
        @Nullable Sight sight,
        List<Spell> suspects,
        @Nullable Culprit culprit,
        @Nullable Match control) {

    /** Something happened that should not. */
    static Violation event(
            Invariant invariant, int frame, String subject, String what, String expected, String actual, Culprit by) {
        List<Spell> suspects = by.spell() == null ? List.of() : List.of(by.spell());
        return new Violation(invariant, frame, subject, what, expected, actual, null, suspects, by, null);
    }

    /** Some state has the wrong value. */
    static Violation state(
            Invariant invariant, int frame, Sight sight, String expected, String actual, List<Spell> suspects) {
        return new Violation(
                invariant,
                frame,
                sight.group(),
                sight.toString(),
                expected,
                actual,
                sight,
                List.copyOf(suspects),
                null,
                null);
    }

    Violation by(Culprit blamed) {
        return new Violation(invariant, frame, subject, what, expected, actual, sight, suspects, blamed, control);
    }

    Violation against(Match other) {
        return new Violation(invariant, frame, subject, what, expected, actual, sight, suspects, culprit, other);
    }

    boolean isLike(Violation other) {
        return invariant == other.invariant && subject.equals(other.subject);
    }
}
