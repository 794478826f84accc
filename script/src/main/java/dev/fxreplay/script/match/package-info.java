/** Match files: inputs as plain text that a designer can type. */
@NullMarked
package dev.fxreplay.script.match;

import org.jspecify.annotations.NullMarked;
