/** Link tables as text and as 32-byte records, and event links in C4Script. */
@NullMarked
package dev.fxreplay.script.links;

import org.jspecify.annotations.NullMarked;
