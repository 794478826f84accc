/** Battle hooks in C4Script. */
@NullMarked
package dev.fxreplay.script.battle;

import org.jspecify.annotations.NullMarked;
