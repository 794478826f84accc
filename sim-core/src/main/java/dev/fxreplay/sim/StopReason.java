package dev.fxreplay.sim;

/** Why an effect's Stop callback runs. */
public enum StopReason {
    /** It was removed, or its time is up. */
    REMOVED(0),
    /** It makes way for a change lower in the stack; Start follows. */
    SUSPENDED(1),
    /** Its object is being deleted. */
    DELETED(3),
    /** Its object has died. */
    DIED(4);

    private final int code;

    StopReason(int code) {
        this.code = code;
    }

    /** The number that scripts and events use. */
    public int code() {
        return code;
    }

    public static StopReason of(int code) {
        return switch (code) {
            case 0 -> REMOVED;
            case 1 -> SUSPENDED;
            case 3 -> DELETED;
            case 4 -> DIED;
            default -> throw new IllegalArgumentException("no stop reason has the code " + code);
        };
    }
}
