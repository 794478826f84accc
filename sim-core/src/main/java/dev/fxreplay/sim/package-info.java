/** The simulator: a {@code World} of objects with effect stacks, run frame by frame on some {@code Content}. */
@NullMarked
package dev.fxreplay.sim;

import org.jspecify.annotations.NullMarked;
