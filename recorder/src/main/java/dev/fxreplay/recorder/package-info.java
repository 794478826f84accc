/** Writes, reads and verifies recordings: journals in Chronicle Queue, and packed archives. */
@NullMarked
package dev.fxreplay.recorder;

import org.jspecify.annotations.NullMarked;
