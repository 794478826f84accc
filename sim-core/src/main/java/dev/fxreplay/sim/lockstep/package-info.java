/** Lockstep between peers, as state machines that any transport can drive. */
@NullMarked
package dev.fxreplay.sim.lockstep;

import org.jspecify.annotations.NullMarked;
