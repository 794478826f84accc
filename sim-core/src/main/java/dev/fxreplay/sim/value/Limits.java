package dev.fxreplay.sim.value;

/** The simulator's limits. All are counted, so every machine stops at the same point. */
public final class Limits {
    /** Elements of one array, keys of one map, and numbered variables of one effect. */
    public static final int ARRAY_LENGTH = 1_000_000;
    /** Characters of one string. */
    public static final int STRING_LENGTH = 1_000_000;
    /** Elements and characters of everything nested in one value. */
    public static final int VALUE_WEIGHT = 8_000_000;
    /** Arrays and maps inside each other. */
    public static final int VALUE_NESTING = 200;
    /** Script functions running inside each other. */
    public static final int CALL_DEPTH = 512;
    /** Calls and callbacks running inside each other. */
    public static final int EVENT_DEPTH = 400;
    /** Objects that exist at once. */
    public static final int OBJECTS = 1_000_000;
    /** Effects in one stack, dead ones included. */
    public static final int EFFECTS_PER_STACK = 20_000;
    /** The default budget of one frame. A loop round or function call is one step; events cost more. */
    public static final int STEPS_PER_FRAME = 1_000_000_000;

    private Limits() {}
}
