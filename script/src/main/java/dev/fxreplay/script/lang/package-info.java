/** The native functions that belong to the language itself, and those for effects. */
@NullMarked
package dev.fxreplay.script.lang;

import org.jspecify.annotations.NullMarked;
