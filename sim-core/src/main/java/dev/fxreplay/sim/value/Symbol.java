package dev.fxreplay.sim.value;

/**
 * A name with its hash at hand. Keep one in a constant.
 *
 * @param key the name's bits as a string value: never 0, and the same on every machine
 */
public record Symbol(String name, long key) {
    public static Symbol of(String name) {
        return new Symbol(name, Values.bits(name));
    }

    @Override
    public String toString() {
        return name;
    }
}
