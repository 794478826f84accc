/** Compiles script functions to JVM classes on first use. */
@NullMarked
package dev.fxreplay.script.compile;

import org.jspecify.annotations.NullMarked;
