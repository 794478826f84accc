package dev.fxreplay.replayer.report;

import java.util.Locale;

/** The kinds of desync. */
public enum Cause {
    /** An input is late, lost, doubled, changed or out of order. */
    INPUTS_DIFFER,
    /** The same events come in another order. */
    UNSTABLE_ORDER,
    /** The first difference is an extra, missing or swapped draw. */
    RANDOM_DRAWS,
    /** After the same events, the same step has another value. */
    ARITHMETIC,
    /** After the same events, content does something else. */
    CONTROL_FLOW,
    /** After the same events, the simulator itself takes another step with an effect stack. */
    EFFECT_RULES,
    /** Behaviour follows the locale, the clock or another trait of the machine. */
    LOCAL_DATA,
    /** One build does not repeat itself, as something outlasts a match. */
    LEFTOVER_STATE,
    /** Only restored runs differ. */
    INCOMPLETE_SNAPSHOT,
    /** The events are the same but the hashes are not. */
    UNRECORDED_STATE,
    /** The fingerprints of content files differ. */
    CONTENT_DIFFERS,
    /** The seed, the rule set or the step budget differs. */
    SETTINGS_DIFFER,
    /** The hashes differ, and the events of at least one side are not at hand. */
    UNKNOWN;

    /** The name in reports, such as {@code unstable order}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
