/** What a match gives out, as plain data: events, inputs and snapshots. */
@NullMarked
package dev.fxreplay.sim.event;

import org.jspecify.annotations.NullMarked;
