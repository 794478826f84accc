/** The state of a match, followed from its writes with no content at hand. */
@NullMarked
package dev.fxreplay.replayer.state;

import org.jspecify.annotations.NullMarked;
