/** Datablock files, and launch parameters in C4Script. */
@NullMarked
package dev.fxreplay.script.launch;

import org.jspecify.annotations.NullMarked;
