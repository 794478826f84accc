package dev.fxreplay.sim.value;

/** A {@link Field} that holds a boolean. */
public record BoolField(Field field) {
    /** A field that starts as false. */
    public static BoolField named(String name) {
        return named(name, false);
    }

    public static BoolField named(String name, boolean initial) {
        return new BoolField(Field.startingAs(name, Values.boolBits(initial)));
    }
}
