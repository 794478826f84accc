/** Active and passive effects: one that takes control of an object, and any number that stack beside it. */
@NullMarked
package dev.fxreplay.sim.active;

import org.jspecify.annotations.NullMarked;
