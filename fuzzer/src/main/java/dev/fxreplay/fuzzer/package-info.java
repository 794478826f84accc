/** The spell fuzzer: makes up matches, judges them by the invariants, and shrinks those that fail. */
@NullMarked
package dev.fxreplay.fuzzer;

import org.jspecify.annotations.NullMarked;
