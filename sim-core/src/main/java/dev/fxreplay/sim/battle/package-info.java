/** Battle hooks: attacks that weapons and combat styles can change. */
@NullMarked
package dev.fxreplay.sim.battle;

import org.jspecify.annotations.NullMarked;
