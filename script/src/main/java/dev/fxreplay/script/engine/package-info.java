/** The game's object model as kernel state, and the engine and library functions through which scripts reach it. */
@NullMarked
package dev.fxreplay.script.engine;

import org.jspecify.annotations.NullMarked;
