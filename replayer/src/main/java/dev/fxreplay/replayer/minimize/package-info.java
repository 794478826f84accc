/** Shrinks a diverging match to the few inputs that matter. */
@NullMarked
package dev.fxreplay.replayer.minimize;

import org.jspecify.annotations.NullMarked;
