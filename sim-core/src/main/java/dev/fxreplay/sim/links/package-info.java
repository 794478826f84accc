/** Event links: objects that answer one event by sending others. */
@NullMarked
package dev.fxreplay.sim.links;

import org.jspecify.annotations.NullMarked;
