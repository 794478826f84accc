package dev.fxreplay.replayer.synctest;

import dev.fxreplay.replayer.report.Cause;
import java.util.Locale;

/**
 * The ways in which a {@link Synctest} runs a match again. Each changes one thing that must not matter. They run in this
 * order, in which no fault can fail an earlier check than its own.
 */
public enum Check {
    /** In another JVM of the same kind. */
    FRESH_JVM(
            Cause.LOCAL_DATA,
            "two JVMs of the same kind do not agree",
            "Look for the clock, unseeded random numbers, threads, or the iteration order of Set.of and Map.of."
                    + " Use world.frame() and world.random()."),
    /** In a JVM with a Turkish locale, another time zone, default charset and line separator. */
    LOCALE(
            Cause.LOCAL_DATA,
            "behaviour follows the locale, time zone, default charset or line separator",
            "Look for String.format, toUpperCase, toLowerCase or getBytes without Locale.ROOT or a charset."),
    /** In JVMs that give objects other identity hashes. */
    IDENTITY_HASHES(
            Cause.LOCAL_DATA,
            "behaviour follows identity hashes",
            "Look for Object.hashCode, and for iteration over a HashMap or HashSet of objects, effects or enums."
                    + " Use a list, or a LinkedHashMap."),
    /** A second time on the same loaded content. */
    RERUN(
            Cause.LEFTOVER_STATE,
            "a second match on the same content differs from the first",
            "A Java field or static outlasts the match. Keep that value in a field of the effect, object or world."),
    /** Running each frame, restoring the state before it, and running it again. */
    ROLLBACK(
            Cause.INCOMPLETE_SNAPSHOT,
            "a frame differs when it is restored and run again",
            "A Java field or static changed in the first attempt, or holds an object from before the restore."
                    + " Keep that value in a field of the effect, object or world."),
    /** Running each frame from its snapshot on freshly loaded content that has seen no earlier frame. */
    RESUME(
            Cause.INCOMPLETE_SNAPSHOT,
            "a frame differs when fresh content resumes from the snapshot before it",
            "It needs something that an earlier frame left in a Java field or static. Keep that value in a field of"
                    + " the effect, object or world.");

    final Cause cause;
    final String evidence;
    final String advice;

    Check(Cause cause, String evidence, String advice) {
        this.cause = cause;
        this.evidence = evidence;
        this.advice = advice;
    }

    boolean needsJvm() {
        return compareTo(IDENTITY_HASHES) <= 0;
    }

    /** The name in reports and on the command line, such as {@code fresh-jvm}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
