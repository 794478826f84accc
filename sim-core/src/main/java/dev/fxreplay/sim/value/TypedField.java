package dev.fxreplay.sim.value;

/** A {@link Field} that holds null or one type of value: a string, real, id, object, array or map. */
public record TypedField<T>(Field field, Class<T> type) {
    public static <T> TypedField<T> named(String name, Class<T> type) {
        return new TypedField<>(Field.named(name), type);
    }
}
