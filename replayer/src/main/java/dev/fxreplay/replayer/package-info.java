/** Records matches with their content, replays them, and compares recordings. */
@NullMarked
package dev.fxreplay.replayer;

import org.jspecify.annotations.NullMarked;
