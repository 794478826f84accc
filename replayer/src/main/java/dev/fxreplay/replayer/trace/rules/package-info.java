/** Judges events by the effect rules alone, with no content at hand. */
@NullMarked
package dev.fxreplay.replayer.trace.rules;

import org.jspecify.annotations.NullMarked;
