/** Questions to one recording: which events happened, and why a field has its value. */
@NullMarked
package dev.fxreplay.replayer.inspect;

import org.jspecify.annotations.NullMarked;
