/** Lockstep over TCP: the only code that opens a socket. */
@NullMarked
package dev.fxreplay.cli.peer;

import org.jspecify.annotations.NullMarked;
