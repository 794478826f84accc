/** Folders of recordings as regression tests: verify them all, see what they cover, and bless changes. */
@NullMarked
package dev.fxreplay.replayer.golden;

import org.jspecify.annotations.NullMarked;
