/** One self-contained page that draws a match, or two that differ. */
@NullMarked
package dev.fxreplay.replayer.html;

import org.jspecify.annotations.NullMarked;
