/** Finds mistakes and unsupported functions in scripts without running them. */
@NullMarked
package dev.fxreplay.script.check;

import org.jspecify.annotations.NullMarked;
