/** Reads content as people keep it: lone scripts, definition and scenario folders, and packed group files. */
@NullMarked
package dev.fxreplay.script.pack;

import org.jspecify.annotations.NullMarked;
