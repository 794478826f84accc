/** Joins parsed scripts and native functions into one program. */
@NullMarked
package dev.fxreplay.script.link;

import org.jspecify.annotations.NullMarked;
