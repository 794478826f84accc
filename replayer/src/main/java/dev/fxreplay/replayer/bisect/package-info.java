/** Finds the first commit or build on which a recording no longer replays. */
@NullMarked
package dev.fxreplay.replayer.bisect;

import org.jspecify.annotations.NullMarked;
