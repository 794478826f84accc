/** Exposes content whose behaviour depends on anything but the simulator's state. */
@NullMarked
package dev.fxreplay.replayer.synctest;

import org.jspecify.annotations.NullMarked;
