package dev.fxreplay.sim.value;

/** A {@link Field} that holds an integer. */
public record IntField(Field field) {
    /** A field that starts as 0. */
    public static IntField named(String name) {
        return named(name, 0);
    }

    public static IntField named(String name, int initial) {
        return new IntField(Field.startingAs(name, Values.intBits(initial)));
    }

    /** A script's {@code EffectVar(index)}, read as an integer. */
    public static IntField variable(int index) {
        return new IntField(Field.variable(index));
    }
}
