package dev.fxreplay.script.compile;

/** A parameter or variable of the function being compiled. */
final class Variable {
    /** Whether a reference to it is taken, so that it lives in a {@code Ref} and not in JVM locals. */
    boolean inCell;
    /** Whether it only ever holds nil, integers and booleans. */
    boolean primitive;
    /** Whether the function changes elements of it. */
    boolean changedInPlace;
    /** Whether its value, if an array or map, may still belong to the caller. */
    final boolean parameter;

    int slot;

    Variable(boolean parameter) {
        this.parameter = parameter;
        this.primitive = !parameter;
    }

    Kind kind() {
        return inCell ? Kind.REFERENCE : primitive ? Kind.PRIMITIVE : Kind.PAIR;
    }
}
