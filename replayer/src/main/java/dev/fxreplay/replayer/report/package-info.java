/** Where and why two runs of a match part, as data, text and JSON. */
@NullMarked
package dev.fxreplay.replayer.report;

import org.jspecify.annotations.NullMarked;
