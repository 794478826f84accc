/** Traces: matches as JSON Lines or plain Protocol Buffers, for engines that are not written in Java. */
@NullMarked
package dev.fxreplay.replayer.trace;

import org.jspecify.annotations.NullMarked;
