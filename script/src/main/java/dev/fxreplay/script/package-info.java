/** Text to content: {@link dev.fxreplay.script.Contents} loads scripts, packs and jars for the simulator. */
@NullMarked
package dev.fxreplay.script;

import org.jspecify.annotations.NullMarked;
