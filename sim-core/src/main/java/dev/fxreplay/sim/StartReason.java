package dev.fxreplay.sim;

/** Why an effect's Start callback runs. */
public enum StartReason {
    /** The effect is new. */
    ADDED(0),
    /** It was suspended for a lower effect, and goes on. */
    RESUMED(1),
    /** It is being removed while suspended; Stop follows. */
    RESUMED_FOR_REMOVAL(2);

    private final int code;

    StartReason(int code) {
        this.code = code;
    }

    /** The number that scripts and events use. */
    public int code() {
        return code;
    }

    public static StartReason of(int code) {
        return switch (code) {
            case 0 -> ADDED;
            case 1 -> RESUMED;
            case 2 -> RESUMED_FOR_REMOVAL;
            default -> throw new IllegalArgumentException("no start reason has the code " + code);
        };
    }
}
