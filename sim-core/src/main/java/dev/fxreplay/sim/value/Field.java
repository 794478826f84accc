package dev.fxreplay.sim.value;

/**
 * Names one piece of state, of any type, on an object, an effect or the world. Fields need no registration: two with
 * one name are one field. Keep it in a constant. Names that start with {@code effect.}, {@code object.} or {@code
 * world.} are the simulator's own.
 *
 * @param key the name's {@link Symbol#key}
 * @param initialBits what the field reads as before its first write; it then adds nothing to the state hash
 */
public record Field(String name, long key, long initialBits) {
    private static final Field[] FIRST_VARIABLES = new Field[32];

    static {
        for (int i = 0; i < FIRST_VARIABLES.length; i++) {
            FIRST_VARIABLES[i] = newVariable(i);
        }
    }

    /** A field that starts as nil. */
    public static Field named(String name) {
        return startingAs(name, Values.NIL);
    }

    static Field startingAs(String name, long initialBits) {
        return new Field(name, Values.bits(name), initialBits);
    }

    /** The field behind a script's {@code EffectVar(index)}. */
    public static Field variable(int index) {
        return index >= 0 && index < FIRST_VARIABLES.length ? FIRST_VARIABLES[index] : newVariable(index);
    }

    private static Field newVariable(int index) {
        if (index < 0 || index >= Limits.ARRAY_LENGTH) {
            throw new ScriptError("variables are numbered 0 to " + (Limits.ARRAY_LENGTH - 1) + ", not " + index);
        }
        return named("var" + index);
    }

    @Override
    public String toString() {
        return name;
    }
}
