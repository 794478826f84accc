package dev.fxreplay.fuzzer;

/** The mistakes that the fuzzer can tell apart, each with its usual mend. */
enum Mend {
    REPEATS_WORK(
            Cause.STACKING,
            "Start and Stop also run, with temp set and without parameters, whenever a lower effect comes or goes."
                    + " Do one-time work only if temp is 0, and let a temporary Start redo exactly what the"
                    + " temporary Stop undid."),
    ANSWERS_EVERYONE(
            Cause.STACKING,
            "The Effect callback hears of every lower effect. Look at the newcomer's name before acting or merging."),
    KEEPS_PLACE(
            Cause.STACKING,
            "Undo the change in every Stop and make it again in every Start, temporary ones included, so that lower"
                    + " effects work on the value beneath it."),
    WRONG_VALUE(
            Cause.STACKING,
            "Stop puts back a value other than the one that Start found. Save the value in an effect variable in"
                    + " every Start, and restore exactly that."),
    NO_EFFECT(
            Cause.STACKING,
            "The change is made outside any effect, so nothing keeps it in order with others. Make it in an"
                    + " effect's Start and undo it in its Stop."),
    PRIORITY_ONE(
            Cause.STACKING,
            "Effects of priority 1 never make way for others. Give one that changes state a higher priority."),
    REFUSED_START(
            Cause.STACKING,
            "A Start that returns -1 gets no Stop, so its change stays. Refuse before changing anything; to merge,"
                    + " return -2 or -3 from the Effect callback and do the work in Add."),
    NOT_UNDONE(
            Cause.ENDING,
            "The effect ends without undoing its change. Undo it in Stop, whatever the reason: expiry, removal,"
                    + " death and deletion all end there."),
    SILENT_REMOVAL(Cause.LOST_STOP, "RemoveEffect is told to make no calls, so Stop never runs. Drop that argument."),
    LOST_COMMAND_TARGET(
            Cause.LOST_STOP,
            "An effect ends without Stop when its command target is deleted. Pass an id to AddEffect instead of the"
                    + " object, or remove the effect in the object's Destruction."),
    LEFT_SUSPENDED(
            Cause.SUSPENSION,
            "Effects stay suspended after a negative priority, or after a Start that fails or renames its effect."
                    + " Use a positive priority, and let Start finish under its own name."),
    IGNORES_VETO(
            Cause.VETO,
            "The spell acts whether or not its effect is allowed. Move this into the effect's Start, or do it only"
                    + " after AddEffect or CheckEffect has agreed."),
    ACTS_WHEN_ASKED(
            Cause.ASKING,
            "The Effect callback acts on a newcomer that a higher effect may still veto. Only answer there: return"
                    + " -2 and act in Add, or act in the newcomer's Start."),
    ENERGY_ABOVE_MAXIMUM(
            Cause.ENERGY,
            "Lowering the maximum does not lower the energy. Take away the excess afterwards, but not in a"
                    + " temporary call."),
    DIES_TWICE(
            Cause.DEATH,
            "The object is killed again while its first death is still stopping effects. Do no harm in a Stop whose"
                    + " reason is death."),
    ENDLESS(
            Cause.BUDGET,
            "A loop never ends, or callbacks keep setting each other off. Look for an effect that refuses removal,"
                    + " or for damage or AddEffect inside the callback that it triggers."),
    ERROR(
            Cause.ERROR,
            "Guard this line. Temporary calls have no parameters, and a stored object may have been deleted."),
    OWN_CHECK(Cause.CHECK, "Change the spells of this match so that the check holds.");

    /** Mistakes of one cause in one effect are one finding. */
    enum Cause {
        STACKING,
        ENDING,
        LOST_STOP,
        SUSPENSION,
        VETO,
        ASKING,
        ENERGY,
        DEATH,
        BUDGET,
        ERROR,
        CHECK
    }

    final Cause cause;
    final String advice;

    Mend(Cause cause, String advice) {
        this.cause = cause;
        this.advice = advice;
    }
}
