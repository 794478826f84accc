package dev.fxreplay.script.compile;

/** A value that generated code can put on the stack. */
interface Operand {
    Kind push();
}
