package dev.fxreplay.script.compile;

/** How a value lies on the JVM's operand stack. The compiler picks the cheapest kind that it can prove. */
enum Kind {
    /** An int. */
    INT,
    /** An int that is 0 or 1. */
    BOOL,
    /** The bits of nil, an integer or a boolean. */
    PRIMITIVE,
    /** The bits of any value, and above them its ref, which means something only if the bits are negative. */
    PAIR,
    /** The bits of a pair whose ref is in {@code Context.result}, until the next call replaces it. */
    RESULT,
    /** Any value as an object. */
    BOXED,
    /** A {@code Ref} to a variable. */
    REFERENCE;

    boolean isPrimitive() {
        return this == INT || this == BOOL || this == PRIMITIVE;
    }
}
