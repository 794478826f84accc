/** Active and passive effects in C4Script. */
@NullMarked
package dev.fxreplay.script.active;

import org.jspecify.annotations.NullMarked;
