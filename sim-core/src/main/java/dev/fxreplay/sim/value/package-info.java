/** The values that state, arguments and results are made of, and their 64-bit digests. */
@NullMarked
package dev.fxreplay.sim.value;

import org.jspecify.annotations.NullMarked;
