/** The command line: thin commands over the libraries. */
@NullMarked
package dev.fxreplay.cli;

import org.jspecify.annotations.NullMarked;
